import type { ReportView } from '@reunion/contracts';
import { Button, Skeleton, useReportWording } from '@reunion/ui';
import { lazy, type ReactNode, Suspense, useId, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { mailLink } from '../contact/contact-links.ts';
import { TipButton } from '../conversations/tip-button.tsx';
import { ReportBadges } from '../reports/report-badges.tsx';
import { useCategoryWording } from '../reports/use-category-wording.ts';
import { CardDetails } from './card-details.tsx';
import { ReportCover } from './report-cover.tsx';

const ReportDialog = lazy(() => import('../report-detail/report-dialog.tsx'));

// On a phone a card is a row, so that several fit on the screen and their photos can be small.
const GRID = 'grid grid-cols-1 gap-3 sm:grid-cols-2 sm:gap-5 md:grid-cols-3 xl:grid-cols-4';

const AGE = { key: 'age', type: 'number' } as const;

function ReportCard({ report }: { report: ReportView }): ReactNode {
  const { t } = useTranslation();
  const { title, when, where } = useReportWording();
  const [open, setOpen] = useState(false);
  const titleId = useId();
  const wording = useCategoryWording();
  const age = report.subject === 'person' && wording.value(AGE, report.properties.age);
  const { documentType } = report.subject === 'document' ? report.properties : {};
  // The reporter and staff are also sent an address that the public is not.
  const email = report.contact?.showEmail === false ? undefined : report.contact?.email;

  return (
    <li className="flex overflow-hidden card sm:flex-col">
      <ReportCover report={report} />
      <div className="flex min-w-0 flex-1 flex-col p-3.5 text-sm sm:p-4">
        <ReportBadges report={report} />
        <h3 id={titleId} className="mt-2 mb-1 text-lg/snug heading">
          <Link
            to={`/reports/${report.id}`}
            className="line-clamp-2 w-fit max-w-full hover:underline"
          >
            {title(report)}
          </Link>
        </h3>
        {documentType && <p className="truncate font-medium">{documentType}</p>}
        {age && <p className="font-medium">{t('report.age', { age })}</p>}
        <CardDetails report={report} />
        <p className="text-muted">{when(report)}</p>
        <p className="truncate text-muted">{where(report)}</p>
        {email && (
          <a href={mailLink(email)} className="truncate py-1 link">
            {email}
          </a>
        )}
        <div className="mt-auto flex gap-2 pt-3">
          <Button
            variant="secondary"
            size="small"
            className="flex-1"
            aria-haspopup="dialog"
            aria-describedby={titleId}
            onClick={() => setOpen(true)}
          >
            {t('report.seeMore')}
          </Button>
          {!report.canEdit && report.status === 'open' && <TipButton report={report} compact />}
        </div>
      </div>
      <Suspense>{open && <ReportDialog report={report} onClose={() => setOpen(false)} />}</Suspense>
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
  const { t } = useTranslation('ui');
  return (
    <output className={`relative ${GRID}`}>
      <Skeleton className="h-52 sm:h-104" />
      <Skeleton className="max-sm:hidden" />
      <Skeleton className="max-md:hidden" />
      <Skeleton className="max-xl:hidden" />
      <span className="absolute top-4 left-4 text-sm text-muted">{t('loading')}</span>
    </output>
  );
}
