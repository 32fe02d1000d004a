import { usePortal } from '@reunion/plugin-sdk/web';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { AccountCard, AccountLink } from '../../features/accounts/account-card.tsx';
import { SignUpForm } from '../../features/accounts/sign-up-form.tsx';

export default function SignUpPage(): ReactNode {
  const { t } = useTranslation('accounts');
  const byInvitation = usePortal().private;
  return (
    <AccountCard
      title={t('signUp.title')}
      lead={t(byInvitation ? 'signUp.leadPrivate' : 'signUp.lead')}
      footer={<AccountLink to="/signin">{t('account.backToSignIn')}</AccountLink>}
    >
      {!byInvitation && <SignUpForm />}
    </AccountCard>
  );
}
