import { BYTES_PER_MEGABYTE, MAX_PHOTO_MEGABYTES } from '@reunion/contracts/limits';
import { Notice } from '@reunion/ui';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { MOST_PHOTOS } from '../most-photos.ts';

interface PhotoCheck {
  onPick: (photos: File[]) => void;
  /** Why the last choice was not sent. */
  refusal: ReactNode;
}

/** The server has the same limits, but would only say so after a long upload. */
export function usePhotoCheck(start: (photos: File[]) => void): PhotoCheck {
  const { t } = useTranslation(['face-search', 'ui']);
  const [fault, setFault] = useState<'tooMany' | 'tooLarge'>();

  function onPick(photos: File[]): void {
    if (photos.length > MOST_PHOTOS) return setFault('tooMany');
    if (photos.some(({ size }) => size > MAX_PHOTO_MEGABYTES * BYTES_PER_MEGABYTE))
      return setFault('tooLarge');
    setFault(undefined);
    start(photos);
  }

  const refusal = fault && (
    <Notice tone="danger">
      {fault === 'tooMany'
        ? t('tooMany', { max: MOST_PHOTOS })
        : t('ui:problems.photo_too_large', { max: MAX_PHOTO_MEGABYTES })}
    </Notice>
  );
  return { onPick, refusal };
}
