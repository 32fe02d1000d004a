import { NetworkError } from '@reunion/plugin-sdk/web';
import { Button, EmptyState, ErrorNotice, PhotoButton } from '@reunion/ui';
import { RotateCcw, ScanFace } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Upload } from './searches.ts';

export function PhotoPrompt({ upload: { start, failure } }: { upload: Upload }): ReactNode {
  const { t } = useTranslation('face-search');
  const onPick = ([photo]: File[]): void => photo && start(photo);

  return (
    <div className="space-y-4">
      <ErrorNotice error={failure?.error ?? null} />
      {failure?.error instanceof NetworkError && (
        <Button variant="secondary" icon={RotateCcw} onClick={() => start(failure.photo)}>
          {t('failed.retry')}
        </Button>
      )}
      <EmptyState as="h2" icon={ScanFace} title={t('start.title')} description={t('start.hint')}>
        <PhotoButton source="files" onPick={onPick} />
        <PhotoButton source="camera" variant="secondary" onPick={onPick} />
      </EmptyState>
    </div>
  );
}
