import { isOpenPage } from '@reunion/contracts/policy';
import { portalQuery, usePortal, useViewer } from '@reunion/plugin-sdk/web';
import { onlineManager, useQueryClient, useSuspenseQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { Navigate, Outlet, useLocation } from 'react-router-dom';
import { leadingTo } from '../accounts/destination.ts';

function MembersOnly({ hasContent }: { hasContent: boolean }): ReactNode {
  const queryClient = useQueryClient();
  const portal = usePortal();
  const { user } = useViewer();
  const { pathname, search } = useLocation();
  // The page may have been served to a visitor, and so without the portal's content.
  useSuspenseQuery({
    queryKey: ['portal-content', user?.id],
    queryFn: () => queryClient.fetchQuery({ ...portalQuery, staleTime: 0 }),
    initialData: hasContent || !user || !onlineManager.isOnline() ? portal : undefined,
    staleTime: Infinity,
  });

  if (user || isOpenPage(pathname)) return <Outlet />;
  const wanted = pathname + search;
  return <Navigate to={leadingTo('/signin', wanted === '/' ? undefined : wanted)} replace />;
}

/** On a private portal, leads visitors to the sign-in. A courtesy only: the server refuses them. */
export function PortalGate(): ReactNode {
  const portal = usePortal();
  const [wasOpen] = useState(!portal.private);
  return portal.private ? <MembersOnly hasContent={wasOpen} /> : <Outlet />;
}
