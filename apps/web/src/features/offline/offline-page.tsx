import { Button, ButtonLink, EmptyState, useDocumentTitle } from '@reunion/ui';
import { CloudOff, RotateCcw } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useIsOutsider } from '../portal/use-is-outsider.ts';

/** Stands in for a page that is not kept on the device. */
export default function OfflinePage(): ReactNode {
  const { t } = useTranslation(['offline', 'ui']);
  const outsider = useIsOutsider();
  useDocumentTitle(t('page.title'));
  return (
    <EmptyState as="h1" icon={CloudOff} title={t('page.title')} description={t('page.text')}>
      {!outsider && (
        <ButtonLink to="/post" className="w-full">
          {t('write')}
        </ButtonLink>
      )}
      <ButtonLink to="/outbox" variant="secondary" className="grow">
        {t('title')}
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
