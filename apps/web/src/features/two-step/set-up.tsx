import type { TwoStepOffer, UserView } from '@reunion/contracts';
import { api } from '@reunion/plugin-sdk/web';
import { ButtonLink } from '@reunion/ui';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { AccountCard } from '../accounts/account-card.tsx';
import { homeOf, useWantedPage } from '../accounts/destination.ts';
import { useLogout } from '../accounts/logout-button.tsx';
import { CodeForm } from './code-form.tsx';
import { KeyOffer } from './key-offer.tsx';
import { ProofForm } from './proof-form.tsx';
import { useTwoStepWritten } from './queries.ts';
import { RecoveryCodes } from './recovery-codes.tsx';

function WayOut({ user, back }: { user: UserView; back: string }): ReactNode {
  const { t } = useTranslation(['people', 'app']);
  const logout = useLogout();
  const look = 'inline-block py-2.5 link';
  if (user.twoStep !== 'due') {
    return (
      <Link to={back} className={look}>
        {t('twoStep.notNow')}
      </Link>
    );
  }
  return (
    <>
      <button type="button" className={look} onClick={logout.start}>
        {t('app:nav.logout')}
      </button>
      {logout.message}
    </>
  );
}

/** Proof, then the app, then the recovery codes. */
export function SetUp({ user }: { user: UserView }): ReactNode {
  const { t } = useTranslation('people');
  const written = useTwoStepWritten();
  const back = useWantedPage() ?? homeOf(user.role);
  const [offer, setOffer] = useState<TwoStepOffer>();
  const [codes, setCodes] = useState<string[]>();
  const why = user.twoStep === 'off' && !user.email ? 'byText' : user.twoStep;
  const wayOut = <WayOut user={user} back={back} />;

  if (codes) {
    return (
      <AccountCard
        title={t('recovery.saveTitle')}
        lead={t('recovery.lead')}
        footer={t('twoStep.isOn')}
      >
        <RecoveryCodes codes={codes} />
        <ButtonLink replace to={back} className="mt-6 w-full">
          {t('recovery.saved')}
        </ButtonLink>
      </AccountCard>
    );
  }
  if (offer) {
    return (
      <AccountCard title={t('twoStep.scanTitle')} lead={t('twoStep.scanLead')} footer={wayOut}>
        <KeyOffer offer={offer} />
        <CodeForm
          submitLabel={t('twoStep.turnOn')}
          send={(body) => api('PUT /me/two-step', { body })}
          onSent={({ recoveryCodes }) => written().then(() => setCodes(recoveryCodes))}
        />
      </AccountCard>
    );
  }
  return (
    <AccountCard title={t('twoStep.setUp')} lead={t(`twoStep.why.${why}`)} footer={wayOut}>
      <ProofForm
        user={user}
        submitLabel={t('continue')}
        send={(body) => api('POST /me/two-step/key', { body })}
        onSent={setOffer}
      />
    </AccountCard>
  );
}
