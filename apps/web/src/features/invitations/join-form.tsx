import { type Invitee, inviteeSchema } from '@reunion/contracts';
import { MIN_PASSWORD_LENGTH } from '@reunion/contracts/limits';
import { Button, ErrorNotice, TextField } from '@reunion/ui';
import { useZodForm } from '@reunion/ui/form';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { NameFields } from '../accounts/name-fields.tsx';

interface JoinFormProps {
  email: string;
  busy: boolean;
  failure: Error | null;
  onSubmit: (account: Invitee) => void;
}

export function JoinForm({ email, busy, failure, onSubmit }: JoinFormProps): ReactNode {
  const { t } = useTranslation(['accounts', 'people']);
  const { field, handleSubmit } = useZodForm({
    schema: inviteeSchema,
    defaultValues: { firstName: '', lastName: '', password: '' },
  });

  return (
    <form noValidate className="grid gap-5" onSubmit={handleSubmit((account) => onSubmit(account))}>
      <TextField
        name="email"
        label={t('account.email')}
        value={email}
        readOnly
        autoComplete="username"
      />
      <div className="grid gap-5 sm:grid-cols-2">
        <NameFields field={field} />
      </div>
      <TextField
        {...field('password')}
        label={t('account.password')}
        hint={t('account.passwordHint', { min: MIN_PASSWORD_LENGTH })}
        type="password"
        autoComplete="new-password"
      />
      <ErrorNotice error={failure} />
      <Button type="submit" busy={busy}>
        {t('people:invitation.accept')}
      </Button>
    </form>
  );
}
