import { Button, ButtonLink, EmptyState, useDocumentTitle } from '@reunion/ui';
import { CloudOff, RotateCcw } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useIsOutsider } from '../portal/use-is-outsider.ts';

/** Stands in for a page that is not kept on the device. */
export function OfflinePage(): ReactNode {
  const { t } = useTranslation(['app', 'ui']);
  const outsider = useIsOutsider();
  useDocumentTitle(t('offline.title'));
  return (
    <EmptyState as="h1" icon={CloudOff} title={t('offline.title')} description={t('offline.text')}>
      {!outsider && (
        <ButtonLink to="/post" className="w-full">
          {t('offline.write')}
        </ButtonLink>
      )}
      <ButtonLink to="/outbox" variant="secondary" className="grow">
        {t('offline.outbox')}
      </ButtonLink>
      <Button
        variant="secondary"
        className="grow"
        icon={RotateCcw}
        onClick={() => window.location.reload()}
      >
        {t('ui:tryAgain')}
      </Button>
    </EmptyState>
  );
}
