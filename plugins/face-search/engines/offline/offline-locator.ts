import { giveWay } from '@reunion/plugin-sdk/server';
import { zoomOf } from '../geometry.ts';
import type { Picture } from '../picture.ts';
import { type ScanPlan, scanViews } from '../scan.ts';
import { type Sighting, distinctFaces, tiltOf } from '../sighting.ts';
import type { FaceLocator } from '../upright.ts';
import { loadBlazeFace } from './blazeface.ts';
import { loadFaceMesh } from './facemesh.ts';
import { startWasmBackend } from './tensorflow.ts';

const SCAN: ScanPlan = { overviewSide: 128, maxDetailSide: 768 };

/** Anything narrower is a guess in the overview, and is better left to the detailed view. */
const MIN_OVERVIEW_PIXELS = 24;

const MIN_CONFIDENCE = 0.9;

/** Given enough tries FaceMesh sees a face in anything, so doubtful sightings get only one. */
const MIN_CONFIDENCE_TO_RETRY = 0.7;
const LIKELY_TILTS = [0, -Math.PI / 6, Math.PI / 6];

/**
 * Each network alone is at times sure of a face that is upside down. FaceMesh's doubt shows only in
 * the number of nines, of which an upright face gets six or more.
 */
function jointConfidence(rough: Sighting, closer: Sighting): number {
  return rough.confidence * Math.min(-Math.log10(1 - closer.confidence) / 6, 1);
}

export async function loadOfflineLocator(): Promise<FaceLocator> {
  await startWasmBackend();
  const blazeFace = await loadBlazeFace();
  const faceMesh = await loadFaceMesh();

  function sight(picture: Picture): Sighting[] {
    const [overview, detail] = scanViews(picture, SCAN);
    const sightings = blazeFace(picture, overview);
    if (!detail) return sightings;
    const minWidth = MIN_OVERVIEW_PIXELS * zoomOf(overview.toPicture);
    return [
      ...sightings.filter(({ region }) => region.width >= minWidth),
      ...blazeFace(picture, detail),
    ];
  }

  /** In a profile the eyes nearly coincide and say nothing of the tilt, so others are tried too. */
  function confirm(picture: Picture, rough: Sighting): Sighting[] {
    const retries = rough.confidence >= MIN_CONFIDENCE_TO_RETRY ? LIKELY_TILTS : [];
    for (const tilt of [tiltOf(rough), ...retries]) {
      const closer = faceMesh(picture, rough.region, tilt);
      if (closer.confidence >= MIN_CONFIDENCE)
        return [{ ...closer, confidence: jointConfidence(rough, closer) }];
    }
    return [];
  }

  async function locate(picture: Picture): Promise<Sighting[]> {
    const confirmed: Sighting[] = [];
    for (const rough of distinctFaces(sight(picture))) {
      await giveWay();
      confirmed.push(...confirm(picture, rough));
    }
    return distinctFaces(confirmed);
  }

  return { locate, sure: 0.72, likely: 0.35 };
}
