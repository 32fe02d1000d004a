import type { FaceEngine } from '@reunion/face-search/engine';
import { type Figure, timed } from '../figures.ts';
import { loadStockSsd } from '../stock-ssd.ts';
import type { LabelledPhoto } from './face-set.ts';

const WARM_UP_PHOTOS = 15;
const PHOTOS_AGAINST_SSD = 40;
/** Few upright photos are turned, so it takes many to see what that costs. */
const PHOTOS_AGAINST_UPRIGHT = 300;

type Embed = (photo: Buffer) => Promise<unknown>;

/** The two take turns on each photo, and at going first, so that a busy moment slows both alike. */
async function meanTimes(photos: LabelledPhoto[], ...rivals: [Embed, Embed]): Promise<number[]> {
  const clocks = rivals.map((embed) => ({ embed, total: 0 }));
  for (const [index, { bytes }] of photos.entries()) {
    for (const clock of index % 2 ? clocks : clocks.toReversed()) {
      const time = await timed(() => clock.embed(bytes));
      if (index >= WARM_UP_PHOTOS) clock.total += time;
    }
  }
  return clocks.map(({ total }) => total / (photos.length - WARM_UP_PHOTOS));
}

export async function measureSpeed(
  engines: { usual: FaceEngine; neverTurning: FaceEngine },
  photos: LabelledPhoto[],
  timesFaster: number,
): Promise<Figure[]> {
  const first = (count: number): LabelledPhoto[] => photos.slice(0, WARM_UP_PHOTOS + count);
  const usual: Embed = (photo) => engines.usual.findFaces(photo);
  const [ours = 0, ssd = 0] = await meanTimes(
    first(PHOTOS_AGAINST_SSD),
    usual,
    await loadStockSsd(),
  );
  const [turning = 0, upright = 0] = await meanTimes(
    first(PHOTOS_AGAINST_UPRIGHT),
    usual,
    (photo) => engines.neverTurning.findFaces(photo),
  );
  return [
    { name: 'Embedding one photo, mean', value: ours, unit: 'ms' },
    { name: 'The same with face-api’s stock SSD pipeline', value: ssd, unit: 'ms' },
    { name: 'Times faster', value: ssd / ours, unit: 'x', atLeast: timesFaster },
    {
      name: 'More cost for upright photos than with no turning',
      value: 100 * (turning / upright - 1),
      unit: '%',
      atMost: 10,
    },
  ];
}
