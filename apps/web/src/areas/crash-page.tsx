import { Button, EmptyState, useErrorText } from '@reunion/ui';
import { RotateCcw, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useRouteError } from 'react-router-dom';
import { OfflinePage } from '../features/offline/offline-page.tsx';
import { useRecovery } from '../features/offline/use-recovery.ts';

/** Stands alone, and loads nothing: a layout, its data or the network may be what failed. */
export function CrashPage(): ReactNode {
  const { t } = useTranslation();
  const errorText = useErrorText();
  const error = useRouteError();
  const offline = useRecovery();
  return (
    <main id="main" tabIndex={-1} className="mx-auto max-w-xl px-4 py-16">
      {offline ? (
        <OfflinePage />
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
