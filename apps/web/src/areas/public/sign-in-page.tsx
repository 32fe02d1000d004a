import { usePortal } from '@reunion/plugin-sdk/web';
import { lazy, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { AccountCard, AccountLink } from '../../features/accounts/account-card.tsx';
import { useWantedPage } from '../../features/accounts/destination.ts';
import { SignInForm } from '../../features/accounts/sign-in-form.tsx';
import { SignOnButton } from '../../features/sign-on/sign-on-button.tsx';

const DemoSignIn = lazy(() => import('../../features/accounts/demo-sign-in.tsx'));

export default function SignInPage(): ReactNode {
  const { t } = useTranslation('accounts');
  const wanted = useWantedPage();
  const { private: byInvitation, demo } = usePortal();
  return (
    <AccountCard
      title={t('signIn.title')}
      lead={t(
        byInvitation ? 'signIn.leadPrivate' : wanted ? 'signIn.leadToContinue' : 'signIn.lead',
      )}
      footer={
        byInvitation ? (
          t('signIn.askForInvitation')
        ) : (
          <>
            {t('signIn.noAccount')} <AccountLink to="/signup">{t('signIn.register')}</AccountLink>
          </>
        )
      }
    >
      {demo && <DemoSignIn />}
      <SignOnButton />
      <SignInForm />
    </AccountCard>
  );
}
