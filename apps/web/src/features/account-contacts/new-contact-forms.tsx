import type { PendingCodeView, UserView } from '@reunion/contracts';
import { newEmailSchema, newPhoneSchema } from '@reunion/contracts/account-contacts';
import { api } from '@reunion/plugin-sdk/web';
import { Button, ErrorNotice, TextField } from '@reunion/ui';
import { useSubmitForm } from '@reunion/ui/form';
import type { ComponentProps, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { NewLoginFields } from '../accounts/new-login-fields.tsx';
import { PasswordProofField } from '../two-step/password-proof-field.tsx';

interface FormProps {
  user: UserView;
  onSent: (pending: PendingCodeView) => void;
}

interface ProofFieldProps {
  user: UserView;
  field: (name: 'password' | 'code') => Omit<ComponentProps<typeof TextField>, 'label'>;
}

/** The password, or else a two-step code. Without either, the server asks for a fresh sign-in. */
function ProofField({ user, field }: ProofFieldProps): ReactNode {
  const { t } = useTranslation('people');
  if (user.hasPassword) {
    return <PasswordProofField {...field('password')} />;
  }
  return (
    user.twoStep === 'on' && (
      <TextField
        {...field('code')}
        label={t('code.app.label')}
        hint={t('code.app.hint')}
        autoComplete="one-time-code"
        autoCapitalize="none"
      />
    )
  );
}

export function NewPhoneForm({ user, onSent }: FormProps): ReactNode {
  const { t } = useTranslation('accounts');
  const { field, submit, busy, failure } = useSubmitForm({
    schema: newPhoneSchema,
    defaultValues: { phone: '' },
    serverFields: ['phone', 'password', 'code'],
    send: (body) => api('POST /me/phone', { body }),
    onSent,
  });
  return (
    <form noValidate className="grid gap-5" onSubmit={submit}>
      <TextField {...field('phone')} label={t('account.phone')} type="tel" autoComplete="tel" />
      {/* Or a password manager would take the number for the name of the account. */}
      <input hidden readOnly autoComplete="username" value={user.email} />
      <ProofField user={user} field={field} />
      <ErrorNotice error={failure} />
      <Button type="submit" busy={busy}>
        {t('account.textCode')}
      </Button>
    </form>
  );
}

export function NewEmailForm({ user, onSent }: FormProps): ReactNode {
  const { t } = useTranslation(['accounts', 'account-contacts']);
  const { field, submit, busy, failure } = useSubmitForm({
    schema: newEmailSchema,
    defaultValues: { email: '', password: '' },
    serverFields: ['email', 'password', 'code'],
    send: (body) => api('POST /me/email', { body }),
    onSent,
  });
  return (
    <form noValidate className="grid gap-5" onSubmit={submit}>
      <NewLoginFields field={field} />
      <ProofField user={user} field={field} />
      <ErrorNotice error={failure} />
      <Button type="submit" busy={busy}>
        {t('account-contacts:email.send')}
      </Button>
    </form>
  );
}
