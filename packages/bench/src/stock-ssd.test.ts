import { groupPhoto } from '@reunion/testing';
import { expect, it } from 'vitest';
import { loadStockSsd } from './stock-ssd.ts';

it('runs face-api’s whole pipeline on the core of TensorFlow.js', async () => {
  const countFaces = await loadStockSsd();

  expect(await countFaces(await groupPhoto())).toBe(3);
});
