import { Toaster } from '@reunion/ui';
import { type ReactNode, Suspense, useEffect, useRef } from 'react';
import { useTranslation } from 'react-i18next';
import { Outlet, ScrollRestoration, useLocation, useNavigation } from 'react-router-dom';

/** Without this, a keyboard or screen reader would stay on the link of the page that has gone. */
function useFocusOnNewPage(): void {
  const { pathname } = useLocation();
  const shown = useRef(pathname);
  useEffect(() => {
    if (shown.current === pathname) return;
    shown.current = pathname;
    document.getElementById('main')?.focus({ preventScroll: true });
  }, [pathname]);
}

export function Root(): ReactNode {
  const { t } = useTranslation();
  const navigation = useNavigation();
  useFocusOnNewPage();

  return (
    <>
      <a
        href="#main"
        className="fixed top-4 left-4 z-40 rounded-xl bg-ink px-4 py-3 font-semibold text-white not-focus:sr-only"
      >
        {t('shell.skip')}
      </a>
      {navigation.state === 'loading' && (
        <div className="fixed inset-x-0 top-0 z-40 h-1 animate-pulse bg-sun" />
      )}
      <Suspense>
        <Outlet />
      </Suspense>
      <Toaster />
      <ScrollRestoration />
    </>
  );
}
