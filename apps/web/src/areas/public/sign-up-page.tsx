import { usePortal } from '@reunion/plugin-sdk/web';
import { Button } from '@reunion/ui';
import { Mail, Smartphone } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { AccountCard, AccountLink } from '../../features/accounts/account-card.tsx';
import { PhoneSignUpForm } from '../../features/accounts/phone-sign-up-form.tsx';
import { SignUpForm } from '../../features/accounts/sign-up-form.tsx';

export default function SignUpPage(): ReactNode {
  const { t } = useTranslation('accounts');
  const { private: byInvitation, sendsTexts } = usePortal();
  const [byPhone, setByPhone] = useState(false);
  return (
    <AccountCard
      title={t('signUp.title')}
      lead={t(byInvitation ? 'signUp.leadPrivate' : byPhone ? 'signUp.leadPhone' : 'signUp.lead')}
      footer={<AccountLink to="/signin">{t('account.backToSignIn')}</AccountLink>}
    >
      {!byInvitation && sendsTexts && (
        <Button
          variant="secondary"
          icon={byPhone ? Mail : Smartphone}
          className="mb-6 w-full py-2"
          onClick={() => setByPhone(!byPhone)}
        >
          {t(byPhone ? 'signUp.useEmail' : 'signUp.usePhone')}
        </Button>
      )}
      {!byInvitation && (byPhone ? <PhoneSignUpForm /> : <SignUpForm />)}
    </AccountCard>
  );
}
