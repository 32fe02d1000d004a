import type { StaffMember } from '@reunion/contracts';
import { ErrorState, Loading, Skeleton } from '@reunion/ui';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { staffQuery } from './queries.ts';

export function WithStaff({
  children,
}: {
  children: (staff: StaffMember[]) => ReactNode;
}): ReactNode {
  const { data, error, refetch } = useQuery(staffQuery);
  if (data) return children(data);
  if (error) return <ErrorState error={error} onRetry={refetch} />;
  return (
    <Loading>
      <Skeleton className="h-24" />
    </Loading>
  );
}
