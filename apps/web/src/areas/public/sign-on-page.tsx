import { api } from '@reunion/plugin-sdk/web';
import { ErrorNotice, Loading, Notice, Skeleton } from '@reunion/ui';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useLocation } from 'react-router-dom';
import { AccountCard, AccountLink } from '../../features/accounts/account-card.tsx';
import { useEnter } from '../../features/accounts/use-enter.ts';
import { useSecondStep } from '../../features/accounts/use-second-step.ts';
import { keptWantedPage } from '../../features/sign-on/wanted-page.ts';

/** Where the provider sends the browser back to. */
export default function SignOnPage(): ReactNode {
  const { t } = useTranslation(['people', 'accounts', 'ui']);
  const { search: query } = useLocation();
  const [wanted] = useState(keptWantedPage);
  const enter = useEnter(wanted);
  const secondStep = useSecondStep(wanted);
  const [failure, setFailure] = useState<Error | null>(null);

  // The provider's answer works once.
  const sent = useRef(false);
  useEffect(() => {
    if (sent.current || !query) return;
    sent.current = true;
    api('POST /sign-ons/finish', { body: { query } }).then(enter, secondStep).catch(setFailure);
  }, [query, enter, secondStep]);

  const waiting = query !== '' && !failure;
  return (
    <AccountCard
      title={t('signOn.title')}
      lead={t(waiting ? 'signOn.finishing' : 'signOn.notFinished')}
      footer={<AccountLink to="/signin">{t('accounts:account.backToSignIn')}</AccountLink>}
    >
      {!query && <Notice tone="warning">{t('ui:problems.not_started_here')}</Notice>}
      <ErrorNotice error={failure} />
      {waiting && (
        <Loading>
          <Skeleton className="h-14" />
        </Loading>
      )}
    </AccountCard>
  );
}
