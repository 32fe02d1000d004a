import type { ReportView } from '@reunion/contracts';
import { useReportWording } from '@reunion/ui';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { ReportBadges } from './report-badges.tsx';
import { SUBJECT_ICONS } from './vocabulary.ts';

interface ReportSummaryProps {
  report: ReportView;
  /** For a page that the reader is in the middle of. */
  inNewTab?: boolean;
}

/** Enough of a report to recognise it by, with a link to the rest. */
export function ReportSummary({ report, inNewTab }: ReportSummaryProps): ReactNode {
  const { title, when, where } = useReportWording();
  const [photo] = report.photos;
  const Icon = SUBJECT_ICONS[report.subject];
  return (
    <div className="relative flex gap-3">
      <div className="grid size-20 shrink-0 place-items-center overflow-hidden rounded-xl bg-accent-soft">
        {photo ? (
          <img src={photo.smallUrl} alt="" loading="lazy" className="size-20 object-cover" />
        ) : (
          <Icon className="size-8 text-accent" strokeWidth={1.25} />
        )}
      </div>
      <div className="min-w-0 text-sm">
        <ReportBadges report={report} />
        <Link
          to={`/reports/${report.id}`}
          target={inNewTab ? '_blank' : undefined}
          className="stretched mt-1 line-clamp-2 text-base link"
        >
          {title(report)}
        </Link>
        <p className="text-muted">{when(report)}</p>
        <p className="truncate text-muted">{where(report)}</p>
      </div>
    </div>
  );
}
