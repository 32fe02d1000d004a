import { describe, expect, it } from 'vitest';
import { bandOf } from './bands.ts';
import { FACE_MODEL_IDS } from './face-models.ts';

const among = (gallerySize: number, crowd?: number) => ({
  gallerySize,
  nearest: crowd ? Array<number>(10).fill(crowd) : [],
});

describe('bandOf', () => {
  it.each([
    ['dlib-resnet', 0.952],
    ['sface-2021dec', 0.47],
    ['sface-2021dec-int8bq', 0.47],
  ] as const)('trusts a score of %s less as the gallery grows', (model, score) => {
    const bands = [1, 2000, 100_000].map((size) => bandOf(model, score, among(size)));

    expect(bands).toEqual(['strong', 'possible', 'weak']);
  });

  it.each(FACE_MODEL_IDS)('finds ten copies of a photo among a million faces with %s', (model) => {
    expect(bandOf(model, 0.99, among(1_000_000, 0.99))).toBe('strong');
  });

  it.each([
    ['dlib-resnet', 0.89],
    ['sface-2021dec', 0.25],
  ] as const)('calls a similar stranger weak with %s, even as the only face', (model, score) => {
    expect(bandOf(model, score, among(1))).toBe('weak');
    expect(bandOf(model, score, among(0))).toBe('weak');
  });

  it('does not call a look-alike strong because the gallery is tiny', () => {
    expect(bandOf('dlib-resnet', 0.94, among(1))).toBe('possible');
  });

  it('trusts the offline engine less for a face that resembles many', () => {
    const bands = [0.9, 0.93].map((crowd) => bandOf('dlib-resnet', 0.955, among(1000, crowd)));

    expect(bands).toEqual(['strong', 'possible']);
  });
});
