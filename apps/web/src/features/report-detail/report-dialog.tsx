import type { ReportView } from '@reunion/contracts';
import { Button, ButtonLink, Dialog, useReportWording } from '@reunion/ui';
import { lazy, type ReactNode, Suspense } from 'react';
import { useTranslation } from 'react-i18next';
import { FlagButton } from '../flags/flag-button.tsx';
import { PhotoGallery } from '../reports/photo-gallery.tsx';
import { ReportBadges } from '../reports/report-badges.tsx';
import { WithCategories } from '../reports/with-categories.tsx';
import { LazyCasePanel } from './lazy-case-panel.tsx';
import { PublicActions } from './public-actions.tsx';
import { ReportFacts } from './report-facts.tsx';
import { StatusNotice } from './status-notice.tsx';

const HandoverStep = lazy(() => import('../casework/handover-step.tsx'));

interface ReportDialogProps {
  report: ReportView;
  onClose: () => void;
}

export default function ReportDialog({ report, onClose }: ReportDialogProps): ReactNode {
  const { t } = useTranslation(['app', 'ui']);
  const { title } = useReportWording();
  return (
    <Dialog
      title={title(report)}
      onClose={onClose}
      pinned
      actions={
        <>
          <ButtonLink to={`/reports/${report.id}`} variant="secondary" size="small">
            {t('report.openPage')}
          </ButtonLink>
          <Button size="small" onClick={onClose}>
            {t('ui:close')}
          </Button>
        </>
      }
    >
      {/* Takes the first focus, which would otherwise skip the report for a link further down. */}
      <div tabIndex={-1}>
        <ReportBadges report={report} />
      </div>
      <StatusNotice report={report} />
      <PhotoGallery photos={report.photos} title={title(report)} />
      <PublicActions report={report} />
      <WithCategories>
        {(categories) => {
          const category = categories.find(({ key }) => key === report.category);
          return category && <ReportFacts report={report} category={category} />;
        }}
      </WithCategories>
      <Suspense>{report.canEdit && <HandoverStep report={report} />}</Suspense>
      <LazyCasePanel report={report} />
      {!report.canEdit && <FlagButton reportId={report.id} />}
    </Dialog>
  );
}
