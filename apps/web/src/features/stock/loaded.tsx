import { ErrorState, Loading, Skeleton } from '@reunion/ui';
import type { UseQueryResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';

interface LoadedProps<Data> {
  query: UseQueryResult<Data>;
  children: (data: Data) => ReactNode;
}

/** What has loaded stays when a refresh fails, since someone may be scanning into it. */
export function Loaded<Data>({ query, children }: LoadedProps<Data>): ReactNode {
  if (query.data !== undefined) return children(query.data);
  if (query.error) return <ErrorState error={query.error} onRetry={query.refetch} />;
  return (
    <Loading>
      <Skeleton className="h-64" />
    </Loading>
  );
}
