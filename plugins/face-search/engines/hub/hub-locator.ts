import { giveWay } from '@reunion/plugin-sdk/server';
import { type Point, centroid, overlap, viewAround } from '../geometry.ts';
import type { Picture } from '../picture.ts';
import { type ScanPlan, scanViews } from '../scan.ts';
import { type Sighting, distinctFaces, isWhole, tiltOf } from '../sighting.ts';
import type { FaceLocator } from '../upright.ts';
import { loadYuNet } from './yunet.ts';

const SCAN: ScanPlan = { overviewSide: 160, maxDetailSide: 1024 };

/** YuNet's landmarks follow a tilted face only once that face is some 200 pixels tall. */
const CLOSE_LOOK = { side: 256, margin: 1.25, minConfidence: 0.8 };

const MAX_LOOKS = 3;
const LEVEL_ENOUGH = (8 * Math.PI) / 180;

export async function loadHubLocator(path: string): Promise<FaceLocator> {
  const yuNet = await loadYuNet(path);

  /** YuNet underestimates tilt, so a face is turned and looked at again until it is level. */
  async function lookCloser(picture: Picture, rough: Sighting, look = 1): Promise<Sighting[]> {
    const { region } = rough;
    const span = Math.max(region.width, region.height) * CLOSE_LOOK.margin;
    const view = viewAround(region.centre, span, CLOSE_LOOK.side, tiltOf(rough));
    await giveWay();
    const seen = await yuNet(picture, view);
    const closer = consensus(seen.filter((sighting) => overlap(sighting.region, region) > 0.5));
    if (!closer) return [];
    const isLevel = Math.abs(tiltOf(closer) - tiltOf(rough)) < LEVEL_ENOUGH;
    if (!isLevel && look < MAX_LOOKS) return lookCloser(picture, closer, look + 1);
    return closer.confidence >= CLOSE_LOOK.minConfidence ? [closer] : [];
  }

  async function locate(picture: Picture): Promise<Sighting[]> {
    const rough: Sighting[] = [];
    for (const view of scanViews(picture, SCAN)) rough.push(...(await yuNet(picture, view)));
    const refined: Sighting[] = [];
    for (const face of distinctFaces(rough)) {
      if (isWhole(face, picture)) refined.push(...(await lookCloser(picture, face)));
    }
    return distinctFaces(refined);
  }

  return { locate, sure: 0.92, likely: 0.85 };
}

/** Neighbouring cells each mark the same face, and their average is steadier than any one of them. */
function consensus(sightings: Sighting[]): Sighting | undefined {
  const [surest] = sightings.toSorted((one, other) => other.confidence - one.confidence);
  if (!surest) return undefined;
  const agreeing = sightings.filter(
    ({ region, confidence }) =>
      confidence >= surest.confidence - 0.05 && overlap(region, surest.region) > 0.8,
  );
  const mark = (index: number): Point =>
    centroid(agreeing.flatMap(({ landmarks }) => landmarks[index] ?? []));
  return { ...surest, landmarks: [mark(0), mark(1), mark(2), mark(3), mark(4)] };
}
