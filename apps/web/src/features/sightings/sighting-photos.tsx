import type { AttachmentView, ReportView, SightingFace } from '@reunion/contracts';
import { useReportWording } from '@reunion/ui';
import { ScanFace } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { PhotoGallery } from '../reports/photo-gallery.tsx';

interface SightingPhotosProps {
  photo: AttachmentView;
  face: SightingFace | null;
  report: ReportView | undefined;
}

/** The witness's photo beside the person's own, and what the software makes of the two. */
export function SightingPhotos({ photo, face, report }: SightingPhotosProps): ReactNode {
  const { t } = useTranslation('sightings');
  const { title } = useReportWording();
  return (
    <>
      <div className="grid max-w-xl grid-cols-2 gap-3 [&_a>img]:max-h-64">
        <figure className="min-w-0 space-y-1">
          <figcaption className="text-sm text-muted">{t('photo.witness')}</figcaption>
          <a href={photo.url} className="block overflow-hidden rounded-2xl bg-sand">
            <img
              src={photo.mediumUrl}
              width={photo.width}
              height={photo.height}
              alt={t('photo.alt')}
              loading="lazy"
              className="w-full object-contain"
            />
          </a>
        </figure>
        {report && report.photos.length > 0 && (
          <figure className="min-w-0 space-y-1">
            <figcaption className="text-sm text-muted">{t('photo.report')}</figcaption>
            <PhotoGallery photos={report.photos} title={title(report)} />
          </figure>
        )}
      </div>
      {face && (
        <p className="flex max-w-xl gap-2.5 rounded-xl bg-paper p-3">
          <ScanFace className="mt-0.5 size-[1.2em] shrink-0 text-muted" />
          <span>
            <span className="font-semibold">{t(`face.${face}.title`)}</span>{' '}
            {t(`face.${face}.hint`)}
          </span>
        </p>
      )}
    </>
  );
}
