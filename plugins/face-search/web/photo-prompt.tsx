import { NetworkError, usePortal } from '@reunion/plugin-sdk/web';
import { Button, EmptyState, ErrorNotice, PhotoButton } from '@reunion/ui';
import { RotateCcw, ScanFace } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { usePhotoCheck } from './photo-check.tsx';
import { Samples } from './samples.tsx';
import type { Upload } from './searches.ts';

export function PhotoPrompt({ upload: { start, failure } }: { upload: Upload }): ReactNode {
  const { t } = useTranslation('face-search');
  const { demo } = usePortal();
  const { onPick, refusal } = usePhotoCheck(start);

  return (
    <div className="space-y-4">
      {refusal ?? <ErrorNotice error={failure?.error ?? null} />}
      {failure?.error instanceof NetworkError && (
        <Button variant="secondary" icon={RotateCcw} onClick={() => start(failure.photos)}>
          {t('failed.retry')}
        </Button>
      )}
      {demo && <Samples onPick={onPick} />}
      <EmptyState as="h2" icon={ScanFace} title={t('start.title')} description={t('start.hint')}>
        <PhotoButton source="files" multiple onPick={onPick} />
        <PhotoButton source="camera" variant="secondary" onPick={onPick} />
      </EmptyState>
    </div>
  );
}
