import { type ReactNode, Suspense, useEffect } from 'react';
import { Outlet } from 'react-router-dom';
import { APP_READY } from '../../boot/ready.ts';
import { PublicFooter } from '../../features/shell/public-footer.tsx';
import { PublicHeader } from '../../features/shell/public-header.tsx';

/** It mounts together with the page beside it. */
function AnnounceReady(): null {
  useEffect(() => void document.dispatchEvent(new Event(APP_READY)), []);
  return null;
}

export function PublicFrame({ children }: { children: ReactNode }): ReactNode {
  return (
    <div className="flex min-h-screen flex-col">
      <PublicHeader />
      <main id="main" tabIndex={-1} className="flex-1">
        <Suspense fallback={<div className="h-screen" />}>
          {children}
          <AnnounceReady />
        </Suspense>
      </main>
      <PublicFooter />
    </div>
  );
}

/** For pages that set their own width. */
export function PublicLayout(): ReactNode {
  return (
    <PublicFrame>
      <Outlet />
    </PublicFrame>
  );
}
