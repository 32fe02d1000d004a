import { ErrorState, Skeleton } from '@reunion/ui';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { jobSummaryQuery } from './queries.ts';

const COUNTS = ['pending', 'failed'] as const;

export function JobSummary(): ReactNode {
  const { t } = useTranslation('admin');
  const { data, error, refetch } = useQuery(jobSummaryQuery);

  if (error) return <ErrorState error={error} onRetry={refetch} />;
  return (
    <dl className="grid grid-cols-2 gap-3">
      {COUNTS.map((count) => (
        <div key={count} className="card rounded-xl p-4">
          <dt className="text-muted">{t(`health.jobs.${count}`)}</dt>
          <dd className="mt-1 text-2xl font-semibold tabular-nums">
            {data ? data[count] : <Skeleton className="h-8 w-12" />}
          </dd>
        </div>
      ))}
    </dl>
  );
}
