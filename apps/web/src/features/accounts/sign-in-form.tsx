import { signInSchema } from '@reunion/contracts/accounts';
import { api } from '@reunion/plugin-sdk/web';
import { Button, TextField } from '@reunion/ui';
import { useZodForm } from '@reunion/ui/form';
import { useMutation, useQueryClient } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type * as z from 'zod';
import { AccountLink } from './account-card.tsx';
import { AccountFailure } from './account-failure.tsx';
import { changeViewer } from './change-viewer.ts';
import { useWantedPage } from './destination.ts';
import { useSecondStep } from './use-second-step.ts';

export function SignInForm(): ReactNode {
  const { t } = useTranslation(['accounts', 'ui']);
  const queryClient = useQueryClient();
  const secondStep = useSecondStep(useWantedPage());
  const { field, handleSubmit } = useZodForm({
    schema: signInSchema,
    defaultValues: { email: '', password: '' },
  });
  const signIn = useMutation({
    mutationFn: (body: z.output<typeof signInSchema>) =>
      api('POST /sessions', { body }).then(
        ({ user }) => changeViewer(queryClient, user),
        secondStep,
      ),
  });

  return (
    <form noValidate className="space-y-5" onSubmit={handleSubmit((body) => signIn.mutate(body))}>
      <TextField
        {...field('email')}
        label={t('account.email')}
        type="email"
        autoComplete="username"
      />
      <div>
        <TextField
          {...field('password')}
          label={t('account.password')}
          type="password"
          autoComplete="current-password"
        />
        <AccountLink to="/resetpassword">{t('signIn.forgot')}</AccountLink>
      </div>
      <AccountFailure error={signIn.error} />
      <Button type="submit" className="w-full" busy={signIn.isPending}>
        {t(signIn.isPending ? 'ui:loading' : 'signIn.title')}
      </Button>
    </form>
  );
}
