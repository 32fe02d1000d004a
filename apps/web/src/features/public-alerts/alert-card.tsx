import type { ReportView } from '@reunion/contracts';
import { useReportWording } from '@reunion/ui';
import { ChevronRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { useOccurredText } from '../reports/use-occurred-text.ts';
import { useReportTraits } from '../reports/use-report-traits.ts';

export function AlertCard({ report }: { report: ReportView }): ReactNode {
  const { t } = useTranslation();
  const { title, where } = useReportWording();
  const occurred = useOccurredText('short');
  const traits = useReportTraits(report);
  const [photo] = report.photos;
  return (
    <Link
      to={`/reports/${report.id}`}
      className="group flex h-full items-center gap-3 rounded-xl bg-white p-2 text-sm/tight"
    >
      {photo && (
        <img
          src={photo.smallUrl}
          alt=""
          loading="lazy"
          className="size-18 shrink-0 rounded-lg bg-sand object-cover object-[50%_25%]"
        />
      )}
      <div className="min-w-0 flex-1">
        <p dir="auto" className="truncate text-base/tight font-bold group-hover:underline">
          {title(report)}
        </p>
        {traits && <p className="truncate font-medium">{traits}</p>}
        <p className="text-muted">{t('publicAlert.lastSeen', { when: occurred(report) })}</p>
        <p className="truncate text-muted">{where(report)}</p>
      </div>
      <ChevronRight className="size-5 shrink-0 text-danger max-sm:hidden" />
    </Link>
  );
}
