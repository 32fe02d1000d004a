import type { ReportView } from '@reunion/contracts';
import { Button, ButtonLink, Dialog, useReportWording } from '@reunion/ui';
import { lazy, type ReactNode, Suspense } from 'react';
import { useTranslation } from 'react-i18next';
import { KeptTips } from '../conversations/kept-tips.tsx';
import { FlagButton } from '../flags/flag-button.tsx';
import { PhotoGallery } from '../reports/photo-gallery.tsx';
import { ReportBadges } from '../reports/report-badges.tsx';
import { useReportTraits } from '../reports/use-report-traits.ts';
import { WithCategories } from '../reports/with-categories.tsx';
import { LazyCaseLead, LazyCasePanel } from './lazy-case-panel.tsx';
import { LazyWhereItIs } from './lazy-where-it-is.tsx';
import { PublicActions } from './public-actions.tsx';
import { ReportFacts } from './report-facts.tsx';
import { ReportRecord } from './report-record.tsx';
import { StatusNotice } from './status-notice.tsx';

const HandoverStep = lazy(() => import('../casework/handover-step.tsx'));

interface ReportDialogProps {
  report: ReportView;
  onClose: () => void;
}

export default function ReportDialog({ report, onClose }: ReportDialogProps): ReactNode {
  const { t } = useTranslation(['app', 'ui']);
  const { title } = useReportWording();
  const traits = useReportTraits(report);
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
      <div tabIndex={-1} className="flex flex-wrap items-center gap-x-3 gap-y-1">
        <ReportBadges report={report} />
        {traits && <p className="font-medium">{traits}</p>}
      </div>
      <LazyCaseLead report={report} />
      <StatusNotice report={report} />
      <LazyWhereItIs report={report} />
      <PhotoGallery photos={report.photos} title={title(report)} />
      <KeptTips reportId={report.id} />
      <WithCategories>
        {(categories) => {
          const category = categories.find(({ key }) => key === report.category);
          return category && <ReportFacts report={report} category={category} />;
        }}
      </WithCategories>
      <PublicActions report={report} />
      <ReportRecord report={report} />
      <Suspense>{report.canEdit && <HandoverStep report={report} />}</Suspense>
      <LazyCasePanel report={report} />
      {!report.canEdit && <FlagButton reportId={report.id} />}
    </Dialog>
  );
}
