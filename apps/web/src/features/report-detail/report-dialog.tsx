import type { ReportView } from '@reunion/contracts';
import { Button, ButtonLink, Dialog, useReportWording } from '@reunion/ui';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { ReportBadges } from '../reports/report-badges.tsx';
import { WithCategories } from '../reports/with-categories.tsx';
import { PhotoGallery } from './photo-gallery.tsx';
import { ReportFacts } from './report-facts.tsx';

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
      <PhotoGallery photos={report.photos} title={title(report)} />
      <WithCategories>
        {(categories) => {
          const category = categories.find(({ key }) => key === report.category);
          return category && <ReportFacts report={report} category={category} />;
        }}
      </WithCategories>
    </Dialog>
  );
}
