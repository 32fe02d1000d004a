import type { CategoryDefinition, ReportView } from '@reunion/contracts';
import { usePortal } from '@reunion/plugin-sdk/web';
import { classes, Notice, PageHeader, useReportWording } from '@reunion/ui';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { MessageButton } from '../reports/message-button.tsx';
import { ReportBadges } from '../reports/report-badges.tsx';
import { PhotoGallery } from './photo-gallery.tsx';
import { ReportActions } from './report-actions.tsx';
import { ReportFacts } from './report-facts.tsx';
import { ShareButtons } from './share-buttons.tsx';
import { StatusNotice } from './status-notice.tsx';

interface ReportDetailProps {
  report: ReportView;
  category: CategoryDefinition;
  onDeleted: () => void;
}

export function ReportDetail({ report, category, onDeleted }: ReportDetailProps): ReactNode {
  const { t } = useTranslation();
  const portal = usePortal();
  const { title, when } = useReportWording();

  return (
    <article className="space-y-2">
      <ReportBadges report={report} />
      <PageHeader title={title(report)} lead={when(report)}>
        <ShareButtons report={report} />
      </PageHeader>
      <div
        className={classes(
          'grid grid-cols-1 gap-6',
          report.photos.length > 0 ? 'md:grid-cols-[minmax(0,2fr)_minmax(0,3fr)]' : 'max-w-3xl',
        )}
      >
        <PhotoGallery photos={report.photos} title={title(report)} />
        <div className="space-y-4">
          <StatusNotice report={report} />
          {report.canEdit && <ReportActions report={report} onDeleted={onDeleted} />}
          <div className="card px-4 py-1 sm:px-6">
            <ReportFacts report={report} category={category} />
          </div>
          {!report.canEdit && report.status === 'open' && (
            <Notice title={t('report.knowSomething')}>
              <p>{t('report.tellStaff', { portal: portal.name, reference: report.reference })}</p>
              <MessageButton report={report} />
            </Notice>
          )}
        </div>
      </div>
    </article>
  );
}
