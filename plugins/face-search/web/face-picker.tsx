import { classes, type Picture } from '@reunion/ui';
import type { CSSProperties, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { FaceCrop } from './face-crop.tsx';
import type { Box, Face } from './searches.ts';

function positionOf({ x, y, width, height }: Box): CSSProperties {
  return {
    left: `${x * 100}%`,
    top: `${y * 100}%`,
    width: `${width * 100}%`,
    height: `${height * 100}%`,
  };
}

interface FacePickerProps {
  faces: Face[];
  picture: Picture | null;
  chosen: Face | undefined;
  onChoose: (face: Face) => void;
}

/**
 * The faces of a crowd are too small for a thumb, so each has a full-size radio button below the
 * photo. Its box on the photo is a second label of that button.
 */
export function FacePicker({ faces, picture, chosen, onChoose }: FacePickerProps): ReactNode {
  const { t } = useTranslation('face-search');
  return (
    <fieldset className="min-w-0">
      <legend className="text-2xl heading">{t('picker.title')}</legend>
      <p className="mt-1 mb-4 text-muted">
        {t(picture ? 'picker.hint' : 'picker.hintWithoutPhoto', { count: faces.length })}
      </p>
      {picture && (
        <div className="relative mb-4 w-fit overflow-hidden rounded-2xl">
          <img src={picture.url} alt={t('yourPhoto')} className="max-h-96" />
          {faces.map((face, index) => (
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
        {faces.map((face, index) => (
          <label
            key={index}
            className={classes(
              'w-24 cursor-pointer rounded-xl border-2 p-1.5',
              face === chosen ? 'border-accent bg-accent-soft' : 'border-line bg-white',
            )}
          >
            {picture && <FaceCrop picture={picture} box={face.box} />}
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
    </fieldset>
  );
}
