import { signInSchema } from '@reunion/contracts/accounts';
import { operatorAccountSchema } from '@reunion/contracts/operator-accounts';
import { Button, ErrorNotice, TextField } from '@reunion/ui';
import { useZodForm } from '@reunion/ui/form';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type * as z from 'zod';
import { NewPasswordField } from './new-password-field.tsx';

export type Credentials = z.output<typeof signInSchema>;

interface CredentialsFormProps {
  /** The password is being chosen, not checked. */
  isNew?: boolean;
  action: string;
  sending: { mutate: (credentials: Credentials) => void; isPending: boolean; error: Error | null };
}

export function CredentialsForm({ isNew, action, sending }: CredentialsFormProps): ReactNode {
  const { t } = useTranslation('operator');
  const { field, handleSubmit } = useZodForm({
    schema: isNew ? operatorAccountSchema : signInSchema,
    defaultValues: { email: '', password: '' },
  });

  return (
    <form noValidate className="space-y-5" onSubmit={handleSubmit((body) => sending.mutate(body))}>
      <TextField
        {...field('email')}
        label={t('fields.email')}
        type="email"
        autoComplete="username"
      />
      {isNew ? (
        <NewPasswordField {...field('password')} />
      ) : (
        <TextField
          {...field('password')}
          label={t('fields.password')}
          type="password"
          autoComplete="current-password"
        />
      )}
      <ErrorNotice error={sending.error} />
      <Button type="submit" className="w-full" busy={sending.isPending}>
        {action}
      </Button>
    </form>
  );
}
