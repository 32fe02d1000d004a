import sharp from 'sharp';
import type { Colour } from './colour-names.ts';

type Rgb = [number, number, number];

const SIDE = 40;
/** Nearer than this to the picture's rim, a pixel is taken for the table. */
const LIKE_THE_RIM = 45;
/** Of the thing's pixels. With less, no colour is suggested. */
const LEAST_SHARE = 0.5;
/** Each holds up to this hue, in degrees. */
const HUES: [number, Colour][] = [
  [14, 'red'],
  [42, 'orange'],
  [68, 'yellow'],
  [170, 'green'],
  [255, 'blue'],
  [300, 'purple'],
  [340, 'pink'],
  [360, 'red'],
];

function nameOf([red, green, blue]: Rgb): Colour {
  const [most, least] = [Math.max(red, green, blue), Math.min(red, green, blue)];
  if (most < 45) return 'black';
  if (most - least < Math.max(24, 0.18 * most))
    return most < 75 ? 'black' : most < 200 ? 'grey' : 'white';

  const turn = Math.atan2(Math.sqrt(3) * (green - blue), 2 * red - green - blue);
  const hue = ((turn * 180) / Math.PI + 360) % 360;
  const name = HUES.find(([upTo]) => hue <= upTo)?.[1] ?? 'red';
  if (name === 'orange' && (most < 185 || least > 0.5 * most)) return 'brown';
  return name === 'red' && least > 0.55 * most ? 'pink' : name;
}

/** The colour of what lies in the middle of a photo. It needs no model. */
export async function mainColour(photo: Uint8Array): Promise<Colour | undefined> {
  const data = await sharp(photo)
    .resize(SIDE, SIDE, { fit: 'fill' })
    .toColourspace('srgb')
    .removeAlpha()
    .raw()
    .toBuffer();
  const pixels = Array.from({ length: SIDE * SIDE }, (_, at) => {
    const [x, y] = [at % SIDE, Math.floor(at / SIDE)];
    const rgb: Rgb = [data[at * 3] ?? 0, data[at * 3 + 1] ?? 0, data[at * 3 + 2] ?? 0];
    return { rgb, depth: Math.min(x, y, SIDE - 1 - x, SIDE - 1 - y) };
  });

  const rim = pixels.filter(({ depth }) => depth === 0).map(({ rgb }) => rgb);
  const isTable = ([red, green, blue]: Rgb): boolean =>
    rim.filter(([r, g, b]) => Math.hypot(red - r, green - g, blue - b) < LIKE_THE_RIM).length >
    rim.length / 4;
  const middle = pixels.filter(({ depth }) => depth >= SIDE / 5).map(({ rgb }) => rgb);
  const thing = middle.filter((rgb) => !isTable(rgb));
  // A thing that fills the frame is its own rim.
  const names = (thing.length > middle.length / 12 ? thing : middle).map(nameOf);
  return [...new Set(names)].find(
    (name) => names.filter((other) => other === name).length > LEAST_SHARE * names.length,
  );
}
