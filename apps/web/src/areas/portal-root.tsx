import { useHydrated } from '@reunion/ui';
import { type ComponentType, lazy, type ReactNode, Suspense } from 'react';
import { Outlet } from 'react-router-dom';
import { worksOffline } from '../features/offline/connection.ts';

// A page must not fail for the sake of what is above it.
const OutboxStatus = lazy<ComponentType>(() =>
  import('../features/outbox/outbox-status.tsx').catch(() => ({ default: () => null })),
);

export function PortalRoot(): ReactNode {
  const inBrowser = useHydrated();
  return (
    <>
      {inBrowser && worksOffline() && (
        <Suspense>
          <OutboxStatus />
        </Suspense>
      )}
      <Suspense>
        <Outlet />
      </Suspense>
    </>
  );
}
