import type { CategoryDefinition, ReportView } from '@reunion/contracts';
import { classes, PageHeader, useReportWording } from '@reunion/ui';
import { useQuery } from '@tanstack/react-query';
import { lazy, type ReactNode, Suspense } from 'react';
import { handoverQuery } from '../casework/queries.ts';
import { KeptTips } from '../conversations/kept-tips.tsx';
import { FlagButton } from '../flags/flag-button.tsx';
import { WhereToHandIn } from '../offices/where-to-hand-in.tsx';
import { Slot } from '../plugins/slot.tsx';
import { PhotoGallery } from '../reports/photo-gallery.tsx';
import { ReportBadges } from '../reports/report-badges.tsx';
import { ShareButtons } from '../reports/share-buttons.tsx';
import { UnconfirmedContact } from '../reports/unconfirmed-contact.tsx';
import { useReportTraits } from '../reports/use-report-traits.ts';
import { LazyCaseLead, LazyCasePanel } from './lazy-case-panel.tsx';
import { LazyWhereItIs } from './lazy-where-it-is.tsx';
import { MyNews } from './my-news.tsx';
import { PublicActions } from './public-actions.tsx';
import { ReportFacts } from './report-facts.tsx';
import { ReportRecord } from './report-record.tsx';
import { StatusNotice } from './status-notice.tsx';

const HandoverStep = lazy(() => import('../casework/handover-step.tsx'));
const ReportActions = lazy(() => import('./report-actions.tsx'));
const Expiry = lazy(() => import('../retention/expiry.tsx'));

interface ReportDetailProps {
  report: ReportView;
  category: CategoryDefinition;
  onDeleted: () => void;
}

export function ReportDetail({ report, category, onDeleted }: ReportDetailProps): ReactNode {
  const { title } = useReportWording();
  const traits = useReportTraits(report);
  const isOwnReturn = report.mine && report.direction === 'lost' && report.outcome === 'returned';
  const handover = useQuery({ ...handoverQuery(report.id), enabled: isOwnReturn });

  return (
    <article className="space-y-2">
      <ReportBadges report={report} />
      <PageHeader title={title(report)} lead={traits}>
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
          <LazyCaseLead report={report} />
          <StatusNotice
            report={report}
            mayBeOnItsWay={isOwnReturn && handover.data?.pickUp !== null}
          />
          <LazyWhereItIs report={report} />
          <UnconfirmedContact report={report} />
          <Slot name="report.notices" report={report} />
          <KeptTips reportId={report.id} />
          <MyNews report={report} />
          {report.canEdit && (
            <Suspense>
              <HandoverStep report={report} />
              <Expiry report={report} />
              <ReportActions report={report} onDeleted={onDeleted} />
            </Suspense>
          )}
          <div className="card p-4 sm:p-6">
            <ReportFacts report={report} category={category} />
          </div>
          <WhereToHandIn report={report} />
          <PublicActions report={report} />
          <div className="px-4 sm:px-6">
            <ReportRecord report={report} />
          </div>
          <Slot name="report.details" report={report} />
          <LazyCasePanel report={report} />
          {!report.canEdit && <FlagButton reportId={report.id} />}
        </div>
      </div>
    </article>
  );
}
