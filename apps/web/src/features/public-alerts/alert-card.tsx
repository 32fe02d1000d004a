import type { ReportView } from '@reunion/contracts';
import { ChevronRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { useAlertFacts } from './use-alert-facts.ts';

export function AlertCard({ report }: { report: ReportView }): ReactNode {
  const { name, traits, when, where } = useAlertFacts(report);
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
        <p className="flex flex-wrap items-baseline gap-x-2 font-medium">
          <strong dir="auto" className="truncate text-base/tight group-hover:underline">
            {name}
          </strong>{' '}
          {traits}
        </p>
        <p className="text-muted">{when}</p>
        <p className="truncate text-muted">{where}</p>
      </div>
      <ChevronRight className="size-5 shrink-0 text-danger max-sm:hidden" />
    </Link>
  );
}
