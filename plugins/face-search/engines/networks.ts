import { readFile } from 'node:fs/promises';
import { type Crop, DLIB_CROP, USUAL_CROP } from './crop.ts';
import type { Embedder } from './embedder.ts';
import { loadNativeResnet, loadWasmResnet } from './offline/dlib-resnet.ts';
import { dropWeightInputs, endsOf, expandPRelu } from './onnx/graph-edits.ts';
import { canRunOnnx, loadOnnxNetwork, toPlanes } from './onnx/network.ts';
import { CHANNELS } from './picture.ts';

export interface FaceNetwork {
  crop: Crop;
  /** The vector of a face that was cut out so, given as rows of RGB values from 0 to 255. */
  describe(face: Float32Array): Promise<Float32Array>;
  /** The vector of a picture that is all grey. */
  blank: Float32Array;
}

async function networkOf(crop: Crop, describe: FaceNetwork['describe']): Promise<FaceNetwork> {
  const grey = new Float32Array(crop.side ** 2 * CHANNELS).fill(128);
  return { crop, describe, blank: await describe(grey) };
}

export async function loadDlib(): Promise<FaceNetwork> {
  const describe = (await canRunOnnx()) ? await loadNativeResnet() : await loadWasmResnet();
  return networkOf(DLIB_CROP, describe);
}

/** Fails, and says why, if the file is not the network that its description promises. */
export async function loadEmbedder(embedder: Embedder, path: string): Promise<FaceNetwork> {
  const { channels, mean, deviation } = embedder.input;
  const onnx = expandPRelu(dropWeightInputs(await readFile(path)));
  const { input, output } = endsOf(onnx);
  const network = await loadOnnxNetwork(onnx, input);
  async function describe(face: Float32Array): Promise<Float32Array> {
    const planes = toPlanes(face, channels).map((value) => (value - mean) / deviation);
    return (await network(planes, USUAL_CROP.side))(output);
  }

  const loaded = await networkOf(USUAL_CROP, describe);
  const { length } = loaded.blank;
  if (length !== embedder.dimensions)
    throw new Error(`${embedder.file.name} gives ${length} dimensions, not ${embedder.dimensions}`);
  return loaded;
}
