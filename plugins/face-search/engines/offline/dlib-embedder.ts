import type { FaceEmbedder } from '../pipeline.ts';
import { DLIB_SIDE, loadDlibResnet } from './dlib-resnet.ts';

/** dlib's mean face, with the quarter of padding on every side that it was trained with. */
const TEMPLATE = [
  { x: 0.2257, y: 0.216 },
  { x: 0.7553, y: 0.216 },
  { x: 0.4901, y: 0.5156 },
  { x: 0.2541, y: 0.7802 },
  { x: 0.7261, y: 0.7802 },
].map(({ x, y }) => ({ x: ((x + 0.25) / 1.5) * DLIB_SIDE, y: ((y + 0.25) / 1.5) * DLIB_SIDE }));

export async function loadDlibEmbedder(): Promise<FaceEmbedder> {
  const describe = await loadDlibResnet();
  return {
    side: DLIB_SIDE,
    template: TEMPLATE,
    embed: async (alignedFace) => describe(alignedFace),
  };
}
