import { readFile } from 'node:fs/promises';
import type { FaceEmbedder } from '../pipeline.ts';
import { loadOnnxNetwork, toPlanes } from './onnx-network.ts';
import { keepOnlyInput } from './onnx-repairs.ts';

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
  const network = await loadOnnxNetwork(keepOnlyInput(await readFile(path), INPUT), INPUT);
  return {
    side: SIDE,
    template: TEMPLATE,
    async embed(alignedFace: Float32Array): Promise<Float32Array> {
      const output = await network(toPlanes(alignedFace, 'rgb'), SIDE);
      return output('fc1');
    },
  };
}
