import type { ModelCache } from '@reunion/plugin-sdk/server';
import { describe, expect, it } from 'vitest';
import { chooseHubModel, describeModel } from './face-models.ts';
import { loadFaceEngine } from './load-engine.ts';

const FULL = ['face_detection_yunet_2023mar.onnx', 'face_recognition_sface_2021dec.onnx'];
const QUANTISED = FULL.map((name) => name.replace('.onnx', '_int8bq.onnx'));

function cacheHolding(names: string[], failure = 'offline'): ModelCache {
  return {
    find: async ({ name }) => names.find((held) => held === name),
    get: () => Promise.reject(new Error(failure)),
  };
}

describe('chooseHubModel', () => {
  it.each([
    ['nothing', [], 'sface-2021dec-dlib'],
    ['both editions', [...FULL, ...QUANTISED], 'sface-2021dec-dlib'],
    ['the quantised edition', QUANTISED, 'sface-2021dec-int8bq-dlib'],
    ['that and half of the other', [...QUANTISED, FULL[0]!], 'sface-2021dec-int8bq-dlib'],
    ['half of the quantised edition', [QUANTISED[0]!], 'sface-2021dec-dlib'],
  ])('with %s on disk', async (_, names, model) => {
    expect(await chooseHubModel(cacheHolding(names))).toBe(model);
  });
});

describe('loadFaceEngine', () => {
  it('tries again after a failure', async () => {
    await expect(
      loadFaceEngine(describeModel('sface-2021dec-dlib'), cacheHolding([], 'one')),
    ).rejects.toThrow('one');
    await expect(
      loadFaceEngine(describeModel('sface-2021dec-dlib'), cacheHolding([], 'two')),
    ).rejects.toThrow('two');
  });

  it('leaves the process as it was', async () => {
    const processState = (): unknown[] => [
      globalThis.fetch,
      process.listeners('uncaughtException'),
      process.listeners('unhandledRejection'),
    ];
    const before = processState();
    await loadFaceEngine(describeModel('dlib-resnet'), cacheHolding([]));

    expect(processState()).toEqual(before);
  });
});
