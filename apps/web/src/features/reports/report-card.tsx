import type { ReportView } from '@reunion/contracts';
import { Loading, Skeleton, useReportWording } from '@reunion/ui';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { ReportBadges } from './report-badges.tsx';
import { SUBJECT_ICONS } from './vocabulary.ts';

// On a phone a card is a row, so that several fit on the screen and their photos can be small.
const GRID = 'grid grid-cols-1 gap-3 sm:grid-cols-2 sm:gap-5 md:grid-cols-3 xl:grid-cols-4';

function Cover({ report }: { report: ReportView }): ReactNode {
  const { t } = useTranslation();
  const [photo] = report.photos;
  const Icon = SUBJECT_ICONS[report.subject];
  return (
    <div className="relative w-28 shrink-0 bg-accent-soft sm:aspect-4/3 sm:w-full">
      {photo ? (
        <picture>
          <source media="(min-width: 40rem)" srcSet={photo.mediumUrl} />
          <img
            src={photo.smallUrl}
            alt=""
            loading="lazy"
            className="absolute size-full object-cover object-[50%_25%]"
          />
        </picture>
      ) : (
        <div className="absolute inset-0 flex flex-col items-center justify-center gap-1.5 p-2 text-center">
          <Icon className="size-9 text-accent sm:size-12" strokeWidth={1.25} />
          <span className="text-xs text-muted">{t('report.noPhoto')}</span>
        </div>
      )}
    </div>
  );
}

function ReportCard({ report }: { report: ReportView }): ReactNode {
  const { t } = useTranslation();
  const { title, when, where } = useReportWording();
  return (
    <li className="relative flex overflow-hidden card transition hover:shadow-raised sm:flex-col">
      <Cover report={report} />
      <div className="flex min-w-0 flex-1 flex-col p-3.5 sm:p-4">
        <ReportBadges report={report} />
        <h3 className="mt-2 line-clamp-2 text-lg/snug heading">
          <Link to={`/reports/${report.id}`} className="stretched -outline-offset-2">
            {title(report)}
          </Link>
        </h3>
        <p className="mt-1 text-sm text-muted">{when(report)}</p>
        <p className="truncate text-sm text-muted">{where(report)}</p>
        <p aria-hidden className="mt-auto pt-2 text-sm font-semibold text-accent">
          {t('report.seeMore')}
        </p>
      </div>
    </li>
  );
}

export function ReportGrid({ reports }: { reports: ReportView[] }): ReactNode {
  return (
    <ul className={GRID}>
      {reports.map((report) => (
        <ReportCard key={report.id} report={report} />
      ))}
    </ul>
  );
}

export function ReportGridSkeleton(): ReactNode {
  return (
    <Loading className={GRID}>
      {Array.from({ length: 4 }, (_, index) => (
        <Skeleton key={index} className="h-40 sm:h-88" />
      ))}
    </Loading>
  );
}
