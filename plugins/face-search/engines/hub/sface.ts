import { readFile } from 'node:fs/promises';
import { fitSimilarity } from '../geometry.ts';
import { loadOnnxNetwork, toPlanes } from '../onnx/network.ts';
import type { FaceEmbedder } from '../pipeline.ts';
import { expandPRelu, keepOnlyInput } from './graph-edits.ts';

const INPUT = 'data';
const SIDE = 112;

const TEMPLATE = [
  { x: 38.2946, y: 51.6963 },
  { x: 73.5318, y: 51.5014 },
  { x: 56.0252, y: 71.7366 },
  { x: 41.5493, y: 92.3655 },
  { x: 70.7299, y: 92.2041 },
];

export async function loadSFace(path: string): Promise<FaceEmbedder> {
  const onnx = expandPRelu(keepOnlyInput(await readFile(path), INPUT));
  const network = await loadOnnxNetwork(onnx, INPUT);
  return async (picture, landmarks) => {
    const face = picture.render({ side: SIDE, toPicture: fitSimilarity(TEMPLATE, landmarks) });
    const output = await network(toPlanes(face, 'rgb'), SIDE);
    return output('fc1');
  };
}
