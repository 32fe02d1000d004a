import type { HandoverView } from '@reunion/contracts';
import { isProblem } from '@reunion/plugin-sdk/web';
import { ErrorState, Loading, Skeleton } from '@reunion/ui';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { handoverQuery } from './queries.ts';

interface WithHandoverProps {
  reportId: string;
  /** Shown if the report is not there, or is not the viewer's. */
  otherwise: ReactNode;
  children: (handover: HandoverView) => ReactNode;
}

export function WithHandover({ reportId, otherwise, children }: WithHandoverProps): ReactNode {
  const { data, error, refetch, isFetchedAfterMount } = useQuery(handoverQuery(reportId));
  if (isProblem(error, 'not_found', 'forbidden', 'invalid_input')) return otherwise;
  // A kept answer may be from before a claim was approved, or the report was reopened.
  if (data && isFetchedAfterMount) return children(data);
  if (error) return <ErrorState error={error} onRetry={refetch} />;
  return (
    <Loading>
      <Skeleton className="h-96" />
    </Loading>
  );
}
