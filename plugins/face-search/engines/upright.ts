import { giveWay } from '@reunion/plugin-sdk/server';
import type { Box, Turn } from './appearance.ts';
import type { Picture } from './picture.ts';
import { isWhole, type Sighting, tiltOf } from './sighting.ts';

export interface FaceLocator {
  /** Finds faces, each with five landmarks: the eyes, the nose and the corners of the mouth. */
  locate(picture: Picture): Promise<Sighting[]>;
  /** A confidence that it all but never has in a face that lies on its side, or upside down. */
  sure: number;
  /** Below this confidence, what it sees in a turned picture is more often a pattern than a face. */
  likely: number;
}

export interface Upright {
  /** The photo, turned by `turn`. */
  picture: Picture;
  turn: Turn;
  sightings: Sighting[];
}

const DEGREE = Math.PI / 180;
/** A head that leans further is as level in another turn, which may show more faces. */
const SURE_TILT = 30 * DEGREE;
const MOST_TILT = 50 * DEGREE;

/** That of the surest face that leans no further. Of two turns that show a face, the more level wins. */
function confidenceOf({ sightings }: Upright, mostTilt: number): number {
  const level = sightings.filter((one) => Math.abs(tiltOf(one)) <= mostTilt);
  return Math.max(0, ...level.map((one) => one.confidence * Math.cos(tiltOf(one) / 5)));
}

/**
 * Finds which way up a photo is by its faces, since chat apps and scanners drop the tag that says.
 * Detectors also see faces in the wrong turns, only less surely, so the first find is not enough.
 * A clear upright photo costs one look, and any other up to four.
 */
export async function findUpright(
  photo: Picture,
  locator: FaceLocator,
  turns: Turn[] = [90, 270, 180],
): Promise<Upright> {
  async function look(turn: Turn): Promise<Upright> {
    const picture = photo.turn(turn);
    const sightings = await locator.locate(picture);
    return { picture, turn, sightings: sightings.filter((one) => isWhole(one, picture)) };
  }

  const isSure = (upright: Upright): boolean => confidenceOf(upright, SURE_TILT) >= locator.sure;

  let best = await look(0);
  if (isSure(best)) return best;
  for (const turn of turns) {
    await giveWay();
    const other = await look(turn);
    if (isSure(other)) return other;
    const bar = Math.max(confidenceOf(best, MOST_TILT), locator.likely);
    if (confidenceOf(other, MOST_TILT) > bar) best = other;
  }
  return best;
}

/** Where a face of the turned picture is in the photo as it came. */
export function boxOf({ region }: Sighting, { picture, turn }: Upright): Box {
  const clamp = (fraction: number): number => Math.min(1, Math.max(0, fraction));
  const x = clamp((region.centre.x - region.width / 2) / picture.width);
  const y = clamp((region.centre.y - region.height / 2) / picture.height);
  let box: Box = {
    x,
    y,
    width: clamp((region.centre.x + region.width / 2) / picture.width) - x,
    height: clamp((region.centre.y + region.height / 2) / picture.height) - y,
  };
  for (let left = turn; left > 0; left -= 90) {
    box = { x: box.y, y: clamp(1 - box.x - box.width), width: box.height, height: box.width };
  }
  return box;
}
