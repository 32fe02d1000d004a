import type { PhotoView } from '@reunion/contracts';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { PrivacyNote } from './privacy-note.tsx';

export function PhotoGallery({ photos, title }: { photos: PhotoView[]; title: string }): ReactNode {
  const { t } = useTranslation();
  const [chosenId, setChosenId] = useState<string>();
  const shown = photos.find(({ id }) => id === chosenId) ?? photos[0];
  if (!shown) return null;

  return (
    <div className="space-y-3">
      <a href={shown.url} className="block overflow-hidden rounded-2xl bg-sand">
        <img
          src={shown.mediumUrl}
          width={shown.width}
          height={shown.height}
          alt={t('report.photoOf', { title })}
          className="max-h-112 w-full object-contain"
        />
      </a>
      {shown.ageTaken !== null && (
        <p className="text-sm text-muted">
          {shown.ageTaken > 0
            ? t('person.photoAge', { age: shown.ageTaken })
            : t('person.photoOfBaby')}
        </p>
      )}
      {shown.blurred && <p className="text-sm text-muted">{t('report.blurred')}</p>}
      {shown.staffOnly && <PrivacyNote audience="staff" />}
      {photos.length > 1 && (
        <div className="flex flex-wrap gap-2">
          {photos.map((photo, index) => (
            <button
              key={photo.id}
              type="button"
              aria-pressed={photo === shown}
              className="overflow-hidden rounded-xl border-3 border-transparent aria-pressed:border-accent"
              onClick={() => setChosenId(photo.id)}
            >
              <img
                src={photo.smallUrl}
                alt={t('report.photoNumber', { number: index + 1 })}
                className="size-16 object-cover"
              />
            </button>
          ))}
        </div>
      )}
    </div>
  );
}
