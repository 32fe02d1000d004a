import type { FaceLocator } from '../pipeline.ts';
import { type ScanPlan, scanViews } from '../scan.ts';
import { distinctFaces } from '../sighting.ts';
import { loadBlazeFace } from './blazeface.ts';
import { loadFaceMesh } from './facemesh.ts';

/** At half size BlazeFace still sees the smallest faces that the descriptor can tell apart. */
const SCAN: ScanPlan = { overviewSide: 128, detailScale: 0.5, maxDetailSide: 768 };

const MIN_CONFIDENCE = 0.5;

export async function loadOfflineLocator(): Promise<FaceLocator> {
  const blazeFace = await loadBlazeFace();
  const faceMesh = await loadFaceMesh();

  return async (picture) => {
    const rough = scanViews(picture, SCAN).flatMap((view) => blazeFace(picture, view));
    const refined = distinctFaces(rough).map((sighting) => faceMesh(picture, sighting));
    return distinctFaces(refined.filter(({ confidence }) => confidence >= MIN_CONFIDENCE));
  };
}
