import type { FaceEngine } from '../face-engine.ts';
import type { Picture } from '../picture.ts';
import { assembleEngine } from '../pipeline.ts';
import { type Sighting, distinctFaces } from '../sighting.ts';
import { tilesOver } from '../tiles.ts';
import { loadSFace } from './sface.ts';
import { YUNET_SIDE, loadYuNet } from './yunet.ts';

export async function loadHubEngine(
  detectorPath: string,
  embedderPath: string,
): Promise<FaceEngine> {
  const yuNet = await loadYuNet(detectorPath);

  async function locate(picture: Picture): Promise<Sighting[]> {
    const span = Math.max(picture.width, picture.height, YUNET_SIDE);
    const sightings: Sighting[] = [];
    for (const view of tilesOver(picture, span, YUNET_SIDE)) {
      sightings.push(...(await yuNet(picture, view)));
    }
    return distinctFaces(sightings);
  }

  return assembleEngine(locate, await loadSFace(embedderPath));
}
