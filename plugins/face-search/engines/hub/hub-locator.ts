import { angleBetween, overlap, viewAround } from '../geometry.ts';
import type { Picture } from '../picture.ts';
import type { FaceLocator } from '../pipeline.ts';
import { type ScanPlan, scanViews } from '../scan.ts';
import { type Sighting, distinctFaces } from '../sighting.ts';
import { loadYuNet } from './yunet.ts';

const SCAN: ScanPlan = { overviewSide: 256, detailScale: 1, maxDetailSide: 1024 };

const CLOSE_LOOK_SIDE = 160;
const CLOSE_LOOK_MARGIN = 1.6;
const MAX_CLOSE_LOOKS = 3;
const LEVEL_ENOUGH = (5 * Math.PI) / 180;

export async function loadHubLocator(path: string): Promise<FaceLocator> {
  const yuNet = await loadYuNet(path);

  /**
   * YuNet underestimates tilt and marks small faces coarsely, so each face is enlarged, turned and
   * looked at again until it is level. What is no longer a face from close by is dropped.
   */
  async function lookCloser(picture: Picture, rough: Sighting, looks = 1): Promise<Sighting[]> {
    const { region } = rough;
    const span = Math.max(region.width, region.height) * CLOSE_LOOK_MARGIN;
    const view = viewAround(region.centre, span, CLOSE_LOOK_SIDE, tiltOf(rough));
    const seen = distinctFaces(await yuNet(picture, view));
    const closer = seen.find((sighting) => overlap(sighting.region, region) > 0.5);
    if (!closer) return [];
    const isLevel = Math.abs(tiltOf(closer) - tiltOf(rough)) < LEVEL_ENOUGH;
    return isLevel || looks === MAX_CLOSE_LOOKS ? [closer] : lookCloser(picture, closer, looks + 1);
  }

  return async (picture) => {
    const rough: Sighting[] = [];
    for (const view of scanViews(picture, SCAN)) rough.push(...(await yuNet(picture, view)));
    const refined: Sighting[] = [];
    for (const face of distinctFaces(rough)) refined.push(...(await lookCloser(picture, face)));
    return distinctFaces(refined);
  };
}

function tiltOf({ landmarks: [leftEye, rightEye] }: Sighting): number {
  return angleBetween(leftEye, rightEye);
}
