import { signInSchema } from '@reunion/contracts/accounts';
import { api, usePortal } from '@reunion/plugin-sdk/web';
import { Button, TextField } from '@reunion/ui';
import { serverFieldError, useZodForm } from '@reunion/ui/form';
import { useMutation, useQueryClient } from '@tanstack/react-query';
import type { ReactNode, SubmitEvent } from 'react';
import { useTranslation } from 'react-i18next';
import type * as z from 'zod';
import { AccountLink } from './account-card.tsx';
import { AccountFailure } from './account-failure.tsx';
import { changeViewer } from './change-viewer.ts';
import { useWantedPage } from './destination.ts';
import { useAskForCode } from './pending-code.ts';
import { useSecondStep } from './use-second-step.ts';

/** Only the server knows whether it is a real one. An address may begin with digits too. */
function looksLikeNumber(typed: string): boolean {
  return /\p{Nd}.*\p{Nd}.*\p{Nd}/u.test(typed) && !/[\p{L}@]/u.test(typed);
}

export function SignInForm(): ReactNode {
  const { t } = useTranslation(['accounts', 'ui']);
  const queryClient = useQueryClient();
  const { sendsTexts } = usePortal();
  const secondStep = useSecondStep(useWantedPage());
  const { field, handleSubmit, watch, clearErrors, setFocus } = useZodForm({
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
  const textCode = useMutation({
    mutationFn: (phone: string) => api('POST /phone-codes', { body: { phone } }),
    onSuccess: useAskForCode(),
    onError: (error) => serverFieldError(error, 'phone') && setFocus('email'),
  });

  const typed = watch('email');
  const byPhone = sendsTexts && looksLikeNumber(typed);
  const refusal = textCode.variables === typed ? textCode.error : null;
  const wrongNumber = serverFieldError(refusal, 'phone');
  const login = field('email');
  const isNeither = login.error && !typed.includes('@');
  const busy = signIn.isPending || textCode.isPending;

  function askForText(event: SubmitEvent): void {
    event.preventDefault();
    clearErrors();
    textCode.mutate(typed);
  }

  return (
    <form
      noValidate
      className="space-y-5"
      onSubmit={byPhone ? askForText : handleSubmit((body) => signIn.mutate(body))}
    >
      {sendsTexts ? (
        <TextField
          {...login}
          label={t('signIn.login')}
          hint={t('signIn.loginHint')}
          error={isNeither ? t('ui:fields.contact_required') : (wrongNumber ?? login.error)}
          inputMode="email"
          autoComplete="username"
          autoCapitalize="none"
          spellCheck={false}
        />
      ) : (
        <TextField {...login} label={t('account.email')} type="email" autoComplete="username" />
      )}
      {/* It stays in the form, and keeps what a password manager has filled in. */}
      <div hidden={byPhone}>
        <TextField
          {...field('password')}
          label={t('account.password')}
          type="password"
          autoComplete="current-password"
        />
        <AccountLink to="/resetpassword">{t('signIn.forgot')}</AccountLink>
      </div>
      {!wrongNumber && <AccountFailure error={byPhone ? refusal : signIn.error} />}
      <Button type="submit" className="w-full" busy={busy}>
        {t(busy ? 'ui:loading' : byPhone ? 'account.textCode' : 'signIn.title')}
      </Button>
    </form>
  );
}
