import { describe, expect, it } from 'vitest';
import { bandOf } from './bands.ts';
import { FACE_MODEL_IDS } from './face-models.ts';

describe('bandOf', () => {
  it.each([
    ['dlib-resnet', 0.942],
    ['sface-2021dec', 0.41],
    ['sface-2021dec-int8bq', 0.41],
  ] as const)('trusts a score of %s less as the gallery grows', (model, score) => {
    const bands = [1, 300, 100_000].map((size) => bandOf(model, score, size));

    expect(bands).toEqual(['strong', 'possible', 'weak']);
  });

  it.each(FACE_MODEL_IDS)('finds a copy of a photo among a million faces with %s', (model) => {
    expect(bandOf(model, 0.99, 1_000_000)).toBe('strong');
  });

  it.each([
    ['dlib-resnet', 0.89],
    ['sface-2021dec', 0.25],
  ] as const)('calls a similar stranger weak with %s, even as the only face', (model, score) => {
    expect(bandOf(model, score, 1)).toBe('weak');
    expect(bandOf(model, score, 0)).toBe('weak');
  });
});
