import type { FaceEngine } from '../face-engine.ts';
import type { Picture } from '../picture.ts';
import { assembleEngine } from '../pipeline.ts';
import { type Sighting, distinctFaces } from '../sighting.ts';
import { tilesOver } from '../tiles.ts';
import { BLAZEFACE_SIDE, loadBlazeFace } from './blazeface.ts';
import { DLIB_SIDE, loadDlibResnet } from './dlib-resnet.ts';
import { loadFaceMesh } from './facemesh.ts';
import { startWasmBackend } from './tensorflow.ts';

const MIN_CONFIDENCE = 0.5;

/** dlib's mean face, with the quarter of padding on every side that it was trained with. */
const TEMPLATE = [
  { x: 0.2257, y: 0.216 },
  { x: 0.7553, y: 0.216 },
  { x: 0.4901, y: 0.5156 },
  { x: 0.2541, y: 0.7802 },
  { x: 0.7261, y: 0.7802 },
].map(({ x, y }) => ({ x: ((x + 0.25) / 1.5) * DLIB_SIDE, y: ((y + 0.25) / 1.5) * DLIB_SIDE }));

export async function loadOfflineEngine(): Promise<FaceEngine> {
  await startWasmBackend();
  const blazeFace = await loadBlazeFace();
  const faceMesh = await loadFaceMesh();
  const describe = await loadDlibResnet();

  async function locate(picture: Picture): Promise<Sighting[]> {
    const views = tilesOver(picture, Math.max(picture.width, picture.height), BLAZEFACE_SIDE);
    const rough = distinctFaces(views.flatMap((view) => blazeFace(picture, view)));
    const refined = rough.map((sighting) => faceMesh(picture, sighting));
    return distinctFaces(refined.filter(({ confidence }) => confidence >= MIN_CONFIDENCE));
  }

  return assembleEngine(locate, {
    side: DLIB_SIDE,
    template: TEMPLATE,
    embed: async (alignedFace) => describe(alignedFace),
  });
}
