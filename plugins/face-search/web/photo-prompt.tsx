import { BYTES_PER_MEGABYTE, MAX_PHOTO_MEGABYTES } from '@reunion/contracts/limits';
import { NetworkError } from '@reunion/plugin-sdk/web';
import { Button, EmptyState, ErrorNotice, Notice, PhotoButton } from '@reunion/ui';
import { RotateCcw, ScanFace } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Upload } from './searches.ts';

export function PhotoPrompt({ upload: { start, failure } }: { upload: Upload }): ReactNode {
  const { t } = useTranslation(['face-search', 'ui']);
  const [tooLarge, setTooLarge] = useState(false);

  // The server has the same limit, but would only say so after a long upload.
  function onPick([photo]: File[]): void {
    if (!photo) return;
    if (photo.size > MAX_PHOTO_MEGABYTES * BYTES_PER_MEGABYTE) setTooLarge(true);
    else start(photo);
  }

  return (
    <div className="space-y-4">
      {tooLarge ? (
        <Notice tone="danger">
          {t('ui:problems.photo_too_large', { max: MAX_PHOTO_MEGABYTES })}
        </Notice>
      ) : (
        <ErrorNotice error={failure?.error ?? null} />
      )}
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
