import type { Appearance } from './appearance.ts';
import { rangeOf, toGrey } from './contrast.ts';
import { USUAL_CROP, viewOf } from './crop.ts';
import { type Point, zoomOf } from './geometry.ts';
import type { Picture } from './picture.ts';

// Each limit is about where the offline engine begins to miss one person in five. Sharpness is a
// ratio, and darkness is judged far below any skin in daylight, so neither depends on skin tone.

/** The width of the head's crop in the photo. The face itself has about four fifths of it. */
const FEWEST_PIXELS = 40;
const LEAST_SHARPNESS = 0.28;
const LEAST_BRIGHTNESS = 32;

const SIDE = USUAL_CROP.side;
/** From the brows to the lips, so that neither hair nor background counts. */
const FEATURES = { left: 28, right: 84, top: 40, bottom: 100 };

/** How much the grey of the features bends over `step` pixels. */
function curvature(grey: Float32Array, step: number): number {
  const value = (at: number): number => grey[at] ?? 0;
  let squares = 0;
  for (let row = FEATURES.top; row < FEATURES.bottom; row += 2) {
    for (let column = FEATURES.left; column < FEATURES.right; column += 2) {
      const at = row * SIDE + column;
      const across = value(at - step) + value(at + step);
      const down = value(at - step * SIDE) + value(at + step * SIDE);
      squares += (across + down - 4 * value(at)) ** 2;
    }
  }
  return Math.sqrt(squares);
}

/** What makes a face too poor to judge, if anything does. */
export function flawOf(picture: Picture, landmarks: Point[]): Appearance['flaw'] {
  const view = viewOf(USUAL_CROP, landmarks);
  if (zoomOf(view.toPicture) * SIDE < FEWEST_PIXELS) return 'small';

  const grey = toGrey(picture.render(view));
  if (rangeOf(grey).brightest < LEAST_BRIGHTNESS) return 'dark';
  // Blur takes the fine detail, and leaves the coarse.
  return curvature(grey, 3) < LEAST_SHARPNESS * curvature(grey, 9) ? 'blurred' : null;
}
