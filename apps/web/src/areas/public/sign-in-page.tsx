import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { AccountCard, AccountLink } from '../../features/accounts/account-card.tsx';
import { useWantedPage } from '../../features/accounts/destination.ts';
import { SignInForm } from '../../features/accounts/sign-in-form.tsx';

export default function SignInPage(): ReactNode {
  const { t } = useTranslation('accounts');
  const wanted = useWantedPage();
  return (
    <AccountCard
      title={t('signIn.title')}
      lead={t(wanted ? 'signIn.leadToContinue' : 'signIn.lead')}
      footer={
        <>
          {t('signIn.noAccount')} <AccountLink to="/signup">{t('signIn.register')}</AccountLink>
        </>
      }
    >
      <SignInForm />
    </AccountCard>
  );
}
