import { useViewer } from '@reunion/plugin-sdk/web';
import { Loading, Skeleton } from '@reunion/ui';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Navigate, useLocation, useParams } from 'react-router-dom';
import { DeadLink } from '../../features/guest/dead-link.tsx';
import { GuestReport } from '../../features/guest/guest-report.tsx';
import { reportQuery } from '../../features/reports/queries.ts';
import { useLinkSecret } from '../../features/shell/use-link-secret.ts';

export default function GuestReportPage(): ReactNode {
  const { id = '' } = useParams();
  const linkKey = useLinkSecret();
  const sent: unknown = useLocation().state?.sent;
  const { user } = useViewer();
  const own = useQuery({ ...reportQuery(id), enabled: user !== null });

  if (own.data?.mine) return <Navigate to={`/reports/${id}`} replace />;
  if (user && !own.isFetched) {
    return (
      <Loading>
        <Skeleton className="h-96" />
      </Loading>
    );
  }
  if (!linkKey) return <DeadLink />;
  return (
    <GuestReport
      key={id}
      id={id}
      linkKey={linkKey}
      sent={typeof sent === 'string' ? sent : undefined}
    />
  );
}
