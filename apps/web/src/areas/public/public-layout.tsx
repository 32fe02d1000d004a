import { type ReactNode, Suspense } from 'react';
import { Outlet } from 'react-router-dom';
import { PublicFooter } from '../../features/shell/public-footer.tsx';
import { PublicHeader } from '../../features/shell/public-header.tsx';

export function PublicFrame({ children }: { children: ReactNode }): ReactNode {
  return (
    <div className="flex min-h-screen flex-col">
      <PublicHeader />
      <main id="main" tabIndex={-1} className="flex-1">
        <Suspense fallback={<div className="h-screen" />}>{children}</Suspense>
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
