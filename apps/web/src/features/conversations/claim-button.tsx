import type { ReportView } from '@reunion/contracts';
import { useViewer } from '@reunion/plugin-sdk/web';
import { Button, ButtonLink } from '@reunion/ui';
import { Hand } from 'lucide-react';
import { lazy, type ReactNode, Suspense, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useSearchParams } from 'react-router-dom';
import { leadingTo } from '../accounts/destination.ts';
import { useMyClaims } from './use-my-claims.ts';

const ClaimDialog = lazy(() => import('./claim-dialog.tsx'));

interface ClaimButtonProps {
  report: ReportView;
  /** The claimant's own report, where a match has named it. */
  lostReportId?: string;
  label?: string;
}

export function ClaimButton({ report, lostReportId, label }: ClaimButtonProps): ReactNode {
  const { t } = useTranslation('conversations');
  const { user } = useViewer();
  const { underWay } = useMyClaims(report.id);
  // Someone who had to sign in first comes back to the open form.
  const [search, setSearch] = useSearchParams();
  const [open, setOpen] = useState(search.has('claim'));
  const text = label ?? t('claim.title');

  if (!user) {
    return (
      <ButtonLink icon={Hand} to={leadingTo('/signin', `/reports/${report.id}?claim`)}>
        {text}
      </ButtonLink>
    );
  }
  if (underWay) {
    return <ButtonLink to={`/conversations/${underWay.id}`}>{t('claim.see')}</ButtonLink>;
  }

  function close(): void {
    setOpen(false);
    if (search.has('claim')) setSearch({}, { replace: true, preventScrollReset: true });
  }

  return (
    <>
      <Button icon={Hand} aria-haspopup="dialog" onClick={() => setOpen(true)}>
        {text}
      </Button>
      <Suspense>
        {open && <ClaimDialog report={report} lostReportId={lostReportId} onClose={close} />}
      </Suspense>
    </>
  );
}
