import { blurred, type GreyPicture } from './grey-picture.ts';

/** Dark pixels that touch each other: a letter, or a few that blur has joined. */
export interface Blot {
  xs: number[];
  ys: number[];
}

// Shares of the light around a pixel, so that a dim photo has the same ink as a bright one.
const EDGE = 0.88;
const CORE = 0.8;
/** A share of the brightest light in the photo. */
const LEAST_LIGHT = 0.6;
/** In pixels. */
const SURROUNDINGS = 14;

const FEWEST_PIXELS = 14;
const LARGEST_SIDE = 260;

function spread(values: number[]): number {
  return values.reduce((a, b) => Math.max(a, b)) - values.reduce((a, b) => Math.min(a, b));
}

/** `grain` is the width, in pixels, of the noise that is smoothed away first. */
export async function findBlots(picture: GreyPicture, grain: number): Promise<Blot[]> {
  const { width } = picture;
  const light = await blurred(picture, SURROUNDINGS);
  // In the dark around a card, the sensor's noise would otherwise pass for writing.
  const leastLight = LEAST_LIGHT * light.reduce((a, b) => Math.max(a, b), 1);
  const shade = Float32Array.from(await blurred(picture, grain)).map((grey, at) => {
    const around = light[at] ?? 0;
    return 1 - (around - grey) / Math.max(around, leastLight);
  });

  const blots: Blot[] = [];
  for (let start = 0; start < shade.length; start++) {
    if ((shade[start] ?? 1) > CORE) continue;

    const members = [start];
    shade[start] = 1;
    for (const at of members) {
      for (const next of [at - 1, at + 1, at - width, at + width]) {
        if ((shade[next] ?? 1) > EDGE) continue;
        shade[next] = 1;
        members.push(next);
      }
    }
    if (members.length < FEWEST_PIXELS) continue;
    const xs = members.map((at) => at % width);
    const ys = members.map((at) => Math.floor(at / width));
    if (Math.max(spread(xs), spread(ys)) <= LARGEST_SIDE) blots.push({ xs, ys });
  }
  return blots;
}

/** The direction of the writing, in radians, up to a half turn: ink then falls into the fewest rows. */
export function writingAngle(blots: Blot[]): number {
  const ROW = 6;
  const centres = blots.map(({ xs, ys }) => ({
    x: xs.reduce((a, b) => a + b) / xs.length,
    y: ys.reduce((a, b) => a + b) / ys.length,
  }));

  function crowding(angle: number): number {
    const rows = new Map<number, number>();
    for (const { x, y } of centres) {
      const row = Math.round((y * Math.cos(angle) - x * Math.sin(angle)) / ROW);
      for (const near of [row, row + 1]) rows.set(near, (rows.get(near) ?? 0) + 1);
    }
    return [...rows.values()].reduce((sum, count) => sum + count ** 2, 0);
  }

  return Array.from({ length: 180 }, (_, degrees) => (degrees * Math.PI) / 180)
    .map((angle) => ({ angle, score: crowding(angle) }))
    .reduce((best, next) => (next.score > best.score ? next : best)).angle;
}
