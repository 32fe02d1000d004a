import { useHydrated } from '@reunion/ui';
import { type ReactNode, Suspense } from 'react';
import { Outlet } from 'react-router-dom';
import { worksOffline } from '../features/offline/connection.ts';
// Not lazy: it is needed when the line drops, and a browser may never retry an import that failed.
import { OutboxStatus } from '../features/outbox/outbox-status.tsx';
import { AlertBanner } from '../features/public-alerts/alert-banner.tsx';

export function PortalRoot(): ReactNode {
  const inBrowser = useHydrated();
  return (
    <>
      {inBrowser && worksOffline() && <OutboxStatus />}
      <AlertBanner />
      <Suspense>
        <Outlet />
      </Suspense>
    </>
  );
}
