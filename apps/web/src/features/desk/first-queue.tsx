import { Loading, Skeleton } from '@reunion/ui';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Navigate } from 'react-router-dom';
import { useOfficeInView, useSearchWithOffice } from '../offices/office-filter.tsx';
import { countsQuery } from './queries.ts';
import { WORK_QUEUES } from './queues.ts';

/** Leads to the most urgent queue that has work in it. */
export function FirstQueue(): ReactNode {
  const { data: counts, isPending } = useQuery(countsQuery(useOfficeInView()));
  const search = useSearchWithOffice()();
  if (isPending) {
    return (
      <Loading>
        <Skeleton className="h-96" />
      </Loading>
    );
  }
  const first = WORK_QUEUES.find((queue) => counts?.[queue]) ?? 'reports';
  return <Navigate to={{ pathname: `/desk/${first}`, search }} replace />;
}
