import { fitSimilarity } from '../geometry.ts';
import { canRunOnnx } from '../onnx/network.ts';
import { CHANNELS } from '../picture.ts';
import type { FaceEmbedder } from '../pipeline.ts';
import { DLIB_SIDE, loadNativeResnet, loadWasmResnet } from './dlib-resnet.ts';

/** dlib's mean face, with the quarter of padding on every side that it was trained with. */
const TEMPLATE = [
  { x: 0.2257, y: 0.216 },
  { x: 0.7553, y: 0.216 },
  { x: 0.4901, y: 0.5156 },
  { x: 0.2541, y: 0.7802 },
  { x: 0.7261, y: 0.7802 },
].map(({ x, y }) => ({ x: ((x + 0.25) / 1.5) * DLIB_SIDE, y: ((y + 0.25) / 1.5) * DLIB_SIDE }));

export async function loadDlibEmbedder(): Promise<FaceEmbedder> {
  const describe = (await canRunOnnx()) ? await loadNativeResnet() : await loadWasmResnet();

  return async (picture, landmarks) => {
    const face = picture.render({ side: DLIB_SIDE, toPicture: fitSimilarity(TEMPLATE, landmarks) });
    const direct = await describe(face);
    // Adding the mirror image's descriptor cancels some of what pose and lighting contribute.
    const mirrored = await describe(mirror(face));
    return direct.map((value, index) => value + (mirrored[index] ?? 0));
  };
}

export function mirror(face: Float32Array): Float32Array {
  const mirrored = new Float32Array(face.length);
  for (let pixel = 0; pixel < DLIB_SIDE * DLIB_SIDE; pixel++) {
    const opposite = pixel + DLIB_SIDE - 1 - 2 * (pixel % DLIB_SIDE);
    for (let channel = 0; channel < CHANNELS; channel++) {
      mirrored[pixel * CHANNELS + channel] = face[opposite * CHANNELS + channel] ?? 0;
    }
  }
  return mirrored;
}
