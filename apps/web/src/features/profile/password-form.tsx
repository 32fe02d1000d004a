import { passwordChangeSchema } from '@reunion/contracts/accounts';
import { MIN_PASSWORD_LENGTH } from '@reunion/contracts/limits';
import { api } from '@reunion/plugin-sdk/web';
import { Button, ErrorNotice, FieldGrid, FormSection, TextField, toast } from '@reunion/ui';
import { serverIssues, useZodForm } from '@reunion/ui/form';
import { useMutation, useQueryClient } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type * as z from 'zod';
import { signInsQuery } from './queries.ts';

export function PasswordForm({ email }: { email: string }): ReactNode {
  const { t } = useTranslation(['user', 'accounts']);
  const queryClient = useQueryClient();
  const { field, handleSubmit, reset, setError } = useZodForm({
    schema: passwordChangeSchema,
    defaultValues: { currentPassword: '', password: '', confirmPassword: '' },
  });
  const change = useMutation({
    mutationFn: (body: z.output<typeof passwordChangeSchema>) => api('PUT /me/password', { body }),
    onSuccess: () => {
      reset();
      toast(t('password.changed'));
      void queryClient.invalidateQueries(signInsQuery);
    },
    onError: (error) => {
      const message = serverIssues(error).get('currentPassword');
      if (message) setError('currentPassword', { message }, { shouldFocus: true });
    },
  });

  return (
    <form noValidate onSubmit={handleSubmit((body) => change.mutate(body))}>
      {/* Tells a password manager whose password this is. */}
      <input hidden readOnly autoComplete="username" value={email} />
      <FormSection title={t('password.title')}>
        <p className="-mt-3 text-muted dense:-mt-2">{t('password.lead')}</p>
        <FieldGrid>
          <TextField
            {...field('currentPassword')}
            label={t('password.current')}
            type="password"
            autoComplete="current-password"
          />
        </FieldGrid>
        <FieldGrid>
          <TextField
            {...field('password')}
            label={t('accounts:account.newPassword')}
            hint={t('accounts:account.passwordHint', { min: MIN_PASSWORD_LENGTH })}
            type="password"
            autoComplete="new-password"
          />
          <TextField
            {...field('confirmPassword')}
            label={t('accounts:account.confirmPassword')}
            type="password"
            autoComplete="new-password"
          />
        </FieldGrid>
        {!serverIssues(change.error).has('currentPassword') && <ErrorNotice error={change.error} />}
        <Button type="submit" className="max-sm:w-full" busy={change.isPending}>
          {t('password.submit')}
        </Button>
      </FormSection>
    </form>
  );
}
