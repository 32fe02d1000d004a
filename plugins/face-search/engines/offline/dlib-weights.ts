import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import * as z from 'zod';
import { faceApiModelFolder } from './packaged.ts';

export interface Weight {
  values: Float32Array;
  shape: number[];
}

const weightSchema = z.object({
  name: z.string(),
  shape: z.array(z.int()),
  quantization: z
    .object({ dtype: z.literal('uint8'), scale: z.number(), min: z.number() })
    .optional(),
});
const manifestSchema = z.tuple([z.object({ weights: z.array(weightSchema) })]);

/** Read without TensorFlow.js, so that the hub engine need not hold it in memory. */
export async function loadDlibWeights(): Promise<(name: string) => Weight> {
  const path = join(faceApiModelFolder(), 'face_recognition_model');
  const manifest = await readFile(`${path}-weights_manifest.json`, 'utf8');
  const bytes = await readFile(`${path}.bin`);

  const weights = new Map<string, Weight>();
  let start = 0;
  for (const { name, shape, quantization } of manifestSchema.parse(JSON.parse(manifest))[0]
    .weights) {
    const values = new Float32Array(shape.reduce((size, side) => size * side, 1));
    for (let at = 0; at < values.length; at++) {
      values[at] = quantization
        ? (bytes[start + at] ?? 0) * quantization.scale + quantization.min
        : bytes.readFloatLE(start + at * values.BYTES_PER_ELEMENT);
    }
    start += quantization ? values.length : values.byteLength;
    weights.set(name, { values, shape });
  }

  return (name) => {
    const weight = weights.get(name);
    if (!weight) throw new Error(`The descriptor's weights lack ${name}`);
    return weight;
  };
}
