import type { ReportView } from '@reunion/contracts';
import { usePortal, useViewer } from '@reunion/plugin-sdk/web';
import { Button, ButtonLink, useHydrated } from '@reunion/ui';
import { Hand } from 'lucide-react';
import { lazy, type ReactNode, Suspense, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useSearchParams } from 'react-router-dom';
import { leadingTo } from '../accounts/destination.ts';
import { claimPath } from './claim-draft.ts';
import { useMyClaims } from './use-my-claims.ts';

const ClaimDialog = lazy(() => import('./claim-dialog.tsx'));
const VisitorClaimDialog = lazy(() => import('./visitor-claim-dialog.tsx'));

interface ClaimButtonProps {
  report: ReportView;
  /** The claimant's own report, where a match has named it. */
  lostReportId?: string;
  label?: string;
}

export function ClaimButton({ report, lostReportId, label }: ClaimButtonProps): ReactNode {
  const { t } = useTranslation('conversations');
  const { user } = useViewer();
  const { sendsTexts } = usePortal();
  const { underWay } = useMyClaims(report.id);
  // Someone who had to sign in first comes back to the open form.
  const [search, setSearch] = useSearchParams();
  const [pressed, setPressed] = useState(false);
  const asked = useHydrated() && search.has('claim');
  const open = pressed || asked;
  const text = label ?? t('claim.title');

  if (!user && !sendsTexts) {
    return (
      <ButtonLink icon={Hand} to={leadingTo('/signin', claimPath(report.id))}>
        {text}
      </ButtonLink>
    );
  }
  if (underWay) {
    return <ButtonLink to={`/conversations/${underWay.id}`}>{t('claim.see')}</ButtonLink>;
  }

  function close(): void {
    setPressed(false);
    if (search.has('claim')) setSearch({}, { replace: true, preventScrollReset: true });
  }

  return (
    <>
      <Button icon={Hand} aria-haspopup="dialog" onClick={() => setPressed(true)}>
        {text}
      </Button>
      <Suspense>
        {open && user && (
          <ClaimDialog report={report} lostReportId={lostReportId} onClose={close} />
        )}
        {open && !user && <VisitorClaimDialog report={report} onClose={close} />}
      </Suspense>
    </>
  );
}
