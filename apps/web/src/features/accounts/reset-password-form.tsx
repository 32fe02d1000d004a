import { passwordResetSchema } from '@reunion/contracts/accounts';
import { api } from '@reunion/plugin-sdk/web';
import { Button, Dialog, TextField } from '@reunion/ui';
import { useZodForm } from '@reunion/ui/form';
import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type * as z from 'zod';
import { AccountFailure } from './account-failure.tsx';
import { NewLoginFields } from './new-login-fields.tsx';
import { useAskForCode } from './pending-code.ts';

export function ResetPasswordForm(): ReactNode {
  const { t } = useTranslation(['accounts', 'ui']);
  const askForCode = useAskForCode();
  const { field, handleSubmit, reset } = useZodForm({
    schema: passwordResetSchema,
    defaultValues: { email: '', password: '', confirmPassword: '' },
  });
  const request = useMutation({
    mutationFn: (body: z.output<typeof passwordResetSchema>) =>
      api('POST /password-resets', { body }),
    onSuccess: () => reset(),
  });
  const pending = request.data;

  return (
    <form noValidate className="space-y-5" onSubmit={handleSubmit((body) => request.mutate(body))}>
      <NewLoginFields field={field} />
      <TextField
        {...field('confirmPassword')}
        label={t('account.confirmPassword')}
        type="password"
        autoComplete="new-password"
      />
      <AccountFailure error={request.error} />
      <Button type="submit" className="w-full" busy={request.isPending}>
        {t(request.isPending ? 'ui:loading' : 'reset.submit')}
      </Button>
      {pending && (
        <Dialog
          title={t('reset.notification')}
          onClose={() => askForCode(pending)}
          actions={
            <Button variant="success" onClick={() => askForCode(pending)}>
              {t('ui:close')}
            </Button>
          }
        >
          <p>{t('reset.sent', { email: pending.email })}</p>
        </Dialog>
      )}
    </form>
  );
}
