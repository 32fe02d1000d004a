import { type Point, type Region, type Size, overlap } from './geometry.ts';

/** Bounds the work and the index entries that a photo of a crowd can cause. */
const MAX_FACES = 30;

const SMUDGE_PIXELS = 16;
const BYSTANDER_PIXELS = 32;
const SAME_FACE_OVERLAP = 0.5;

/** A face as one network saw it, in the picture's pixels. */
export interface Sighting {
  region: Region;
  confidence: number;
  /** The eye on the picture's left, then the other eye, then whatever else the network marks. */
  landmarks: [Point, Point, ...Point[]];
}

/** The surest sighting of each face, for the largest faces only, the largest first. */
export function distinctFaces(sightings: readonly Sighting[]): Sighting[] {
  const kept: Sighting[] = [];
  for (const sighting of sightings.toSorted((one, other) => other.confidence - one.confidence)) {
    if (kept.every(({ region }) => overlap(region, sighting.region) < SAME_FACE_OVERLAP)) {
      kept.push(sighting);
    }
  }
  return kept.sort((one, other) => areaOf(other) - areaOf(one)).slice(0, MAX_FACES);
}

/** Faces that are mere smudges, or half out of the picture, resemble each other and not a person. */
export function isWhole(sighting: Sighting, { width, height }: Size): boolean {
  return (
    extentOf(sighting) >= SMUDGE_PIXELS &&
    sighting.landmarks.every(({ x, y }) => x >= 0 && y >= 0 && x <= width && y <= height)
  );
}

/** A tiny face counts only in a photo that has no other, where it must be the one that is meant. */
export function withoutBystanders(sightings: Sighting[]): Sighting[] {
  const larger = sightings.filter((sighting) => extentOf(sighting) >= BYSTANDER_PIXELS);
  return larger.length > 0 ? larger : sightings;
}

/** The slope of the line through the eyes, in radians clockwise from level. */
export function tiltOf({ landmarks: [leftEye, rightEye] }: Sighting): number {
  return Math.atan2(rightEye.y - leftEye.y, rightEye.x - leftEye.x);
}

function areaOf({ region }: Sighting): number {
  return region.width * region.height;
}

function extentOf({ region }: Sighting): number {
  return Math.max(region.width, region.height);
}
