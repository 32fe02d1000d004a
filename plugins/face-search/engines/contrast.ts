import { CHANNELS } from './picture.ts';

/** The least range of grey that a face and its surroundings have in an ordinary photo. */
const ORDINARY_RANGE = 120;
const RESTORED = { darkest: 20, range: 170 };
/** More would only amplify noise. */
const MOST_GAIN = 6;

/** The grey of each pixel in rows of RGB values. */
export function toGrey(values: Float32Array): Float32Array {
  const grey = new Float32Array(values.length / CHANNELS);
  for (let pixel = 0, at = 0; pixel < grey.length; pixel++, at += CHANNELS) {
    grey[pixel] = ((values[at] ?? 0) + (values[at + 1] ?? 0) + (values[at + 2] ?? 0)) / CHANNELS;
  }
  return grey;
}

/** The darkest and the brightest grey, but for a few specks, and the black beyond a photo's edge. */
export function rangeOf(grey: Float32Array): { darkest: number; brightest: number } {
  const sample = grey.filter((value, at) => at % 7 === 0 && value > 0).sort();
  const at = (share: number): number => sample[Math.floor(sample.length * share)] ?? 0;
  return { darkest: at(0.01), brightest: at(0.99) };
}

/** Gives a faded print or a dim photo the contrast that networks are trained on. Others stay as they are. */
export function restoreContrast(face: Float32Array): Float32Array {
  const { darkest, brightest } = rangeOf(toGrey(face));
  if (brightest - darkest >= ORDINARY_RANGE) return face;
  const gain = Math.min(RESTORED.range / (brightest - darkest), MOST_GAIN);
  return face.map((value) =>
    Math.min(255, Math.max(0, RESTORED.darkest + (value - darkest) * gain)),
  );
}
