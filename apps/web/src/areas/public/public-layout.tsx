import { useHydrated } from '@reunion/ui';
import { type ReactNode, Suspense, useEffect } from 'react';
import { useTranslation } from 'react-i18next';
import { Outlet, useLocation } from 'react-router-dom';
import { APP_READY } from '../../boot/ready.ts';
import { PublicFooter } from '../../features/shell/public-footer.tsx';
import { PublicHeader } from '../../features/shell/public-header.tsx';

/** It mounts together with the page beside it. */
function AnnounceReady(): null {
  useEffect(() => void document.dispatchEvent(new Event(APP_READY)), []);
  return null;
}

/** Shown by `boot/wake.ts`, when a press finds that the app cannot come. */
function AsleepNotice(): ReactNode {
  const { t } = useTranslation();
  const { pathname } = useLocation();
  return (
    !useHydrated() && (
      <p
        role="alert"
        className="fixed inset-x-4 bottom-4 z-50 mx-auto hidden max-w-md rounded-xl bg-ink p-4 text-white in-[.asleep]:block"
      >
        {t('shell.asleep')}{' '}
        <a href={pathname} className="font-semibold underline">
          {t('crash.reload')}
        </a>
      </p>
    )
  );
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
      <AsleepNotice />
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
