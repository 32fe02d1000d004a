import { api, useViewer } from '@reunion/plugin-sdk/web';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useLocation } from 'react-router-dom';
import { AccountCard, AccountLink } from '../../features/accounts/account-card.tsx';
import { useWantedPage } from '../../features/accounts/destination.ts';
import { useEnter } from '../../features/accounts/use-enter.ts';
import { WAITS_FOR_CODE } from '../../features/accounts/use-second-step.ts';
import { CodeForm } from '../../features/two-step/code-form.tsx';
import { SetUp } from '../../features/two-step/set-up.tsx';

/** The second step of a sign-in or, for someone who comes signed in, its set-up. */
export default function TwoStepPage(): ReactNode {
  const { t } = useTranslation(['people', 'accounts']);
  const { user } = useViewer();
  const { state } = useLocation();
  const [signingIn] = useState(!user || state === WAITS_FOR_CODE);
  const enter = useEnter(useWantedPage());
  if (user && !signingIn) return <SetUp key={user.id} user={user} />;

  return (
    <AccountCard
      title={t('twoStep.title')}
      lead={t('twoStep.signInLead')}
      footer={<AccountLink to="/signin">{t('accounts:account.backToSignIn')}</AccountLink>}
    >
      <CodeForm
        recoverable
        submitLabel={t('continue')}
        send={(body) => api('POST /sessions/two-step', { body })}
        onSent={enter}
      />
      <p className="mt-4 text-sm text-muted">{t('twoStep.lockedOut')}</p>
    </AccountCard>
  );
}
