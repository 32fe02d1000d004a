import type { ReportView } from '@reunion/contracts';
import { Badge, useReportWording } from '@reunion/ui';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { CaseBadges, StatusBadge } from '../reports/report-badges.tsx';
import { SUBJECT_ICONS } from '../reports/vocabulary.ts';

interface CellProps {
  report: ReportView;
}

export function ReportLink({ report, text }: CellProps & { text?: string }): ReactNode {
  const { title } = useReportWording();
  return (
    <Link
      data-key="Enter"
      to={`/reports/${report.id}`}
      className="line-clamp-2 py-0.5 font-semibold hover:underline in-[table]:max-w-52"
    >
      {text || title(report)}
    </Link>
  );
}

/** Without a photo it shows the `fallback` words, or else the icon of the report's subject. */
export function PhotoCell({ report, fallback }: CellProps & { fallback?: string }): ReactNode {
  const [photo] = report.photos;
  const Icon = SUBJECT_ICONS[report.subject];
  const frame = 'size-16 shrink-0 rounded-lg bg-sand in-[table]:size-8 in-[table]:rounded-md';

  if (photo) {
    return <img src={photo.smallUrl} alt="" loading="lazy" className={`${frame} object-cover`} />;
  }
  if (fallback) {
    return (
      <span className="grid size-16 shrink-0 place-items-center rounded-lg bg-sand text-center text-[0.6875rem] leading-tight text-muted in-[table]:h-8 in-[table]:w-14">
        {fallback}
      </span>
    );
  }
  return (
    <span className={`${frame} grid place-items-center text-muted`}>
      <Icon className="size-1/2" strokeWidth={1.6} />
    </span>
  );
}

export function StatusCell({ report }: CellProps): ReactNode {
  const { t } = useTranslation();
  return (
    <div className="flex flex-wrap gap-0.5">
      <CaseBadges report={report} />
      <StatusBadge report={report} />
      {report.audience !== 'public' && !report.restricted && (
        <Badge tone="neutral">{t(`audience.${report.audience}`)}</Badge>
      )}
    </div>
  );
}

/** Keeps a long value from stretching its row. The report's own page has all of it. */
export function Clipped({ text }: { text: string }): ReactNode {
  return (
    <span title={text} className="line-clamp-3 in-[table]:line-clamp-2 in-[table]:max-w-52">
      {text || '-'}
    </span>
  );
}
