import { greyAt, type GreyPicture } from './grey-picture.ts';
import { type Box, type Phrase, quantile } from './phrases.ts';

/** A photo, and the direction in which its writing runs. */
export interface Page {
  picture: GreyPicture;
  angle: number;
}

export function greyOnPage({ picture, angle }: Page, along: number, down: number): number {
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  return greyAt(picture, along * cos - down * sin, along * sin + down * cos);
}

/** One way to draw a strip. The recogniser errs differently on each, which shows what is unsure. */
export interface Look {
  letterHeight: number;
  stretch: number;
  /** The share of the way from ink to paper that is drawn as white. */
  white: number;
}

export const FIRST_LOOK: Look = { letterHeight: 28, stretch: 1, white: 0.85 };
export const LOOKS: Look[] = [
  FIRST_LOOK,
  { letterHeight: 36, stretch: 1.2, white: 0.65 },
  { letterHeight: 22, stretch: 0.9, white: 1 },
];

/** A phrase, or a stretch of it, cut out level and as black on white. */
export function cutStrip(
  page: Page,
  phrase: Phrase,
  look: Look,
  { left, right }: Pick<Box, 'left' | 'right'> = phrase,
): GreyPicture {
  const scale = look.letterHeight / phrase.height;
  const margin = look.letterHeight / 2;
  const width = Math.round((right - left) * scale * look.stretch + 2 * margin);
  const height = 2 * look.letterHeight;

  // Just past the letters' ends, and no further, so that a neighbour stays out.
  const slack = 0.15 * phrase.height;
  const greys = new Float32Array(width * height).fill(Infinity);
  for (let x = 0; x < width; x++) {
    const along = left + (x - margin) / scale / look.stretch;
    if (along < left - slack || along > right + slack) continue;
    const middle = phrase.middle + phrase.slope * (along - phrase.left);
    for (let y = 2; y < height - 2; y++) {
      greys[y * width + x] = greyOnPage(page, along, middle + (y - height / 2) / scale);
    }
  }

  const seen = greys.filter(Number.isFinite);
  const [ink, paper] = [quantile(seen, 0.02), quantile(seen, 0.7)];
  const range = Math.max((paper - ink) * look.white, 1);
  const pixels = Uint8ClampedArray.from(greys, (grey) => (255 * (grey - ink)) / range);
  return { width, height, pixels: new Uint8Array(pixels.buffer) };
}
