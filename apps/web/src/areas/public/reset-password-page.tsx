import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { AccountCard, AccountLink } from '../../features/accounts/account-card.tsx';
import { ResetPasswordForm } from '../../features/accounts/reset-password-form.tsx';

export default function ResetPasswordPage(): ReactNode {
  const { t } = useTranslation('accounts');
  return (
    <AccountCard
      title={t('reset.title')}
      lead={t('reset.lead')}
      footer={<AccountLink to="/signin">{t('account.backToSignIn')}</AccountLink>}
    >
      <ResetPasswordForm />
    </AccountCard>
  );
}
