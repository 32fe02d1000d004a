import { classes, usePhotoPreview } from '@reunion/ui';
import type { CSSProperties, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { FaceCrop } from './face-crop.tsx';
import type { Face } from './searches.ts';

function positionOf({ x, y, width, height }: Face['box']): CSSProperties {
  return {
    left: `${x * 100}%`,
    top: `${y * 100}%`,
    width: `${width * 100}%`,
    height: `${height * 100}%`,
  };
}

interface FacePickerProps {
  faces: Face[];
  photos: File[];
  chosen: Face | undefined;
  onChoose: (face: Face) => void;
}

/**
 * The faces of a crowd are too small for a thumb, so each has a full-size radio button below the
 * photo. Its box on the photo is a second label of that button.
 */
function PhotoFaces({
  faces,
  photos,
  chosen,
  onChoose,
  photoIndex,
}: FacePickerProps & { photoIndex: number }): ReactNode {
  const { t } = useTranslation('face-search');
  const picture = usePhotoPreview(photos[photoIndex]);
  if (picture === undefined) return null;

  const own = [...faces.entries()].filter(([, face]) => face.photoIndex === photoIndex);
  return (
    <div className="mt-4">
      {!picture && <p className="mb-4 text-muted">{t('picker.withoutPhoto')}</p>}
      {picture && (
        <div className="relative mb-4 w-fit overflow-hidden rounded-2xl">
          <img src={picture.url} alt={t('yourPhoto')} className="max-h-96" />
          {own.map(([index, face]) => (
            <label
              key={index}
              htmlFor={`face-${index}`}
              style={positionOf(face.box)}
              className={classes(
                'absolute cursor-pointer rounded-lg ring-1 ring-ink',
                face === chosen ? 'border-4 border-sun' : 'border-2 border-white',
              )}
            >
              <span
                aria-hidden
                className="absolute top-full left-0 mt-1 rounded-md bg-ink px-1.5 text-xs/5 font-bold text-white"
              >
                {index + 1}
              </span>
            </label>
          ))}
        </div>
      )}
      <div className="flex flex-wrap gap-2">
        {own.map(([index, face]) => (
          <label
            key={index}
            className={classes(
              'w-24 cursor-pointer rounded-xl border-2 p-1.5',
              face === chosen ? 'border-accent bg-accent-soft' : 'border-line bg-white',
            )}
          >
            {picture && <FaceCrop picture={picture} face={face} />}
            <span className="flex min-h-8 items-center justify-center gap-1.5 text-sm font-medium">
              <input
                id={`face-${index}`}
                type="radio"
                name="face"
                className="size-4"
                checked={face === chosen}
                onChange={() => onChoose(face)}
              />
              {t('picker.face', { number: index + 1 })}
            </span>
          </label>
        ))}
      </div>
    </div>
  );
}

export function FacePicker(props: FacePickerProps): ReactNode {
  const { t } = useTranslation('face-search');
  const photoIndexes = [...new Set(props.faces.map(({ photoIndex }) => photoIndex))];
  return (
    <fieldset className="min-w-0">
      <legend className="text-2xl heading">{t('picker.title')}</legend>
      <p className="mt-1 text-muted">{t('picker.hint', { count: props.faces.length })}</p>
      {photoIndexes.map((photoIndex) => (
        <PhotoFaces key={photoIndex} {...props} photoIndex={photoIndex} />
      ))}
    </fieldset>
  );
}
