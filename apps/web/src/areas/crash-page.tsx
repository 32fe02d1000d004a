import { Button, EmptyState, useErrorText } from '@reunion/ui';
import { RotateCcw, TriangleAlert } from 'lucide-react';
import { lazy, type ReactNode, Suspense } from 'react';
import { useTranslation } from 'react-i18next';
import { useRouteError } from 'react-router-dom';
import { useRecovery } from '../features/offline/use-recovery.ts';

const OfflinePage = lazy(() => import('../features/offline/offline-page.tsx'));

/** Stands alone, because a layout or the data that it needs may be what failed. */
export function CrashPage(): ReactNode {
  const { t } = useTranslation();
  const errorText = useErrorText();
  const error = useRouteError();
  const offline = useRecovery();
  return (
    <main id="main" tabIndex={-1} className="mx-auto max-w-xl px-4 py-16">
      {offline ? (
        <Suspense>
          <OfflinePage />
        </Suspense>
      ) : (
        <EmptyState
          as="h1"
          icon={TriangleAlert}
          title={t('crash.title')}
          description={errorText(error)}
        >
          <Button icon={RotateCcw} onClick={() => window.location.reload()}>
            {t('crash.reload')}
          </Button>
        </EmptyState>
      )}
    </main>
  );
}
