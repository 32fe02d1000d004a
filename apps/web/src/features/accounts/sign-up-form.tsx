import { signUpSchema } from '@reunion/contracts/accounts';
import { MIN_PASSWORD_LENGTH } from '@reunion/contracts/limits';
import { api, NetworkError } from '@reunion/plugin-sdk/web';
import { Button, ErrorNotice, TextField } from '@reunion/ui';
import { useZodForm } from '@reunion/ui/form';
import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type * as z from 'zod';
import { NameFields } from './name-fields.tsx';
import { useAskForCode } from './pending-code.ts';

export function SignUpForm(): ReactNode {
  const { t } = useTranslation(['accounts', 'ui']);
  const { field, handleSubmit } = useZodForm({
    schema: signUpSchema,
    defaultValues: { firstName: '', lastName: '', email: '', password: '', confirmPassword: '' },
  });
  const signUp = useMutation({
    mutationFn: (body: z.output<typeof signUpSchema>) => api('POST /sign-ups', { body }),
    onSuccess: useAskForCode(),
  });

  return (
    <form noValidate className="space-y-5" onSubmit={handleSubmit((body) => signUp.mutate(body))}>
      <div className="grid gap-5 sm:grid-cols-2">
        <NameFields field={field} />
      </div>
      <TextField {...field('email')} label={t('account.email')} type="email" autoComplete="email" />
      <TextField
        {...field('password')}
        label={t('account.password')}
        hint={t('account.passwordHint', { min: MIN_PASSWORD_LENGTH })}
        type="password"
        autoComplete="new-password"
      />
      <TextField
        {...field('confirmPassword')}
        label={t('account.confirmPassword')}
        type="password"
        autoComplete="new-password"
      />
      <ErrorNotice
        error={signUp.error}
        title={t(signUp.error instanceof NetworkError ? 'signUp.noAnswer' : 'signUp.failed')}
      />
      <Button type="submit" className="w-full" busy={signUp.isPending}>
        {t(signUp.isPending ? 'ui:loading' : 'signUp.submit')}
      </Button>
    </form>
  );
}
