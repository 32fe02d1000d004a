import type { FailedJobView } from '@reunion/contracts';
import { api, useTimeText } from '@reunion/plugin-sdk/web';
import { Button, EmptyState, ErrorNotice, ErrorState, Loading, Skeleton } from '@reunion/ui';
import { useInfiniteQuery, useMutation, useQueryClient } from '@tanstack/react-query';
import { CheckCheck, RotateCcw } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { failedJobsQuery, HEALTH } from './queries.ts';

function FailedJobRow({ job }: { job: FailedJobView }): ReactNode {
  const { t } = useTranslation('admin');
  const queryClient = useQueryClient();
  const retry = useMutation({
    mutationFn: () => api('POST /jobs/:id/retry', { params: { id: job.id } }),
    onSuccess: () => queryClient.invalidateQueries({ queryKey: HEALTH }),
  });
  const time = useTimeText()(job.failedAt);

  return (
    <li className="space-y-2 p-4">
      <div className="flex items-start justify-between gap-4">
        <div className="min-w-0">
          <h3 className="font-mono font-semibold">{job.name}</h3>
          <p className="text-muted">{t('health.gaveUp', { count: job.attempts, time })}</p>
        </div>
        <Button
          variant="secondary"
          size="small"
          icon={RotateCcw}
          busy={retry.isPending}
          onClick={() => retry.mutate()}
        >
          {t('health.retry')}
        </Button>
      </div>
      <p className="rounded-lg bg-sand p-2.5 font-mono text-xs">{job.error}</p>
      <ErrorNotice error={retry.error} />
    </li>
  );
}

export function FailedJobs(): ReactNode {
  const { t } = useTranslation('admin');
  const { data, error, refetch, hasNextPage, fetchNextPage } = useInfiniteQuery(failedJobsQuery);
  const jobs = data?.pages.flatMap((page) => page.items);

  if (error) return <ErrorState error={error} onRetry={refetch} />;
  if (!jobs) {
    return (
      <Loading>
        <Skeleton className="h-28" />
      </Loading>
    );
  }
  if (jobs.length === 0) return <EmptyState icon={CheckCheck} title={t('health.noFailures')} />;
  return (
    <div className="space-y-3">
      <ul className="divide-y divide-line card rounded-xl">
        {jobs.map((job) => (
          <FailedJobRow key={job.id} job={job} />
        ))}
      </ul>
      {hasNextPage && (
        <Button variant="secondary" onClick={() => fetchNextPage()}>
          {t('health.more')}
        </Button>
      )}
    </div>
  );
}
