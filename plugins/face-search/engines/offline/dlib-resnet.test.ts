import { expect, it } from 'vitest';
import { DLIB_CROP } from '../crop.ts';
import { canRunOnnx } from '../onnx/network.ts';
import { loadNativeResnet, loadWasmResnet } from './dlib-resnet.ts';

it.runIf(await canRunOnnx())("gives the same descriptor as face-api's own code", async () => {
  const image = Float32Array.from({ length: DLIB_CROP.side ** 2 * 3 }, (_, at) => (at * at) % 251);
  const expected = await (await loadWasmResnet())(image);
  const actual = await (await loadNativeResnet())(image);

  expect(expected).toHaveLength(128);
  expect([...actual]).toEqual([...expected].map((value) => expect.closeTo(value, 3)));
});
