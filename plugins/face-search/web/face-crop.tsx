import type { Picture } from '@reunion/ui';
import type { ReactNode } from 'react';
import type { Face } from './searches.ts';

/** People recognise each other by hair, ears and chin too, which a detector's box leaves out. */
const MARGIN = 1.5;

/** Where a span of `side` starts if it is centred on `centre`, but kept inside `length`. */
function startOf(centre: number, side: number, length: number): number {
  return Math.max(0, Math.min(centre * length - side / 2, length - side));
}

interface FaceCropProps {
  picture: Picture;
  face: Pick<Face, 'box' | 'turn'>;
}

/** A square of a picture around one face, turned upright. Its meaning is given by the text beside it. */
export function FaceCrop({ picture, face: { box, turn } }: FaceCropProps): ReactNode {
  const { url, width, height } = picture;
  const side = Math.min(Math.max(box.width * width, box.height * height) * MARGIN, width, height);
  const percent = (pixels: number): string => `${(pixels / side) * 100}%`;

  return (
    <span
      className="relative block aspect-square overflow-hidden rounded-lg bg-sand"
      style={{ rotate: `${turn}deg` }}
    >
      <img
        src={url}
        alt=""
        loading="lazy"
        className="absolute max-w-none"
        style={{
          width: percent(width),
          height: percent(height),
          left: percent(-startOf(box.x + box.width / 2, side, width)),
          top: percent(-startOf(box.y + box.height / 2, side, height)),
        }}
      />
    </span>
  );
}
