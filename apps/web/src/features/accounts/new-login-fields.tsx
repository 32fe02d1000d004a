import { MIN_PASSWORD_LENGTH } from '@reunion/contracts/limits';
import { TextField } from '@reunion/ui';
import type { ComponentProps, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';

interface NewLoginFieldsProps {
  field: (name: 'email' | 'password') => Omit<ComponentProps<typeof TextField>, 'label'>;
}

/** An address, and the new password to sign in with it. */
export function NewLoginFields({ field }: NewLoginFieldsProps): ReactNode {
  const { t } = useTranslation('accounts');
  return (
    <>
      <TextField
        {...field('email')}
        label={t('account.email')}
        type="email"
        autoComplete="username"
      />
      <TextField
        {...field('password')}
        label={t('account.newPassword')}
        hint={t('account.passwordHint', { min: MIN_PASSWORD_LENGTH })}
        type="password"
        autoComplete="new-password"
      />
    </>
  );
}
