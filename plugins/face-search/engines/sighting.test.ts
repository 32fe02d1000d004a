import { describe, expect, it } from 'vitest';
import { type Sighting, distinctFaces, isWhole, withoutBystanders } from './sighting.ts';

function faceAt(x: number, size: number, confidence = 0.9): Sighting {
  return {
    region: { centre: { x, y: 100 }, width: size, height: size },
    confidence,
    landmarks: [
      { x: x - size / 4, y: 100 },
      { x: x + size / 4, y: 100 },
    ],
  };
}

describe('distinctFaces', () => {
  it('keeps the surest sighting of each face, and puts the largest face first', () => {
    const [unsure, sure, large] = [faceAt(100, 60, 0.6), faceAt(105, 50), faceAt(300, 90, 0.7)];

    expect(distinctFaces([unsure, sure, large])).toEqual([large, sure]);
  });

  it('keeps the thirty largest faces of a crowd', () => {
    const crowd = Array.from({ length: 50 }, (_, index) => faceAt(200 * index, 40 + index));

    expect(distinctFaces(crowd)).toEqual(crowd.slice(20).reverse());
  });
});

describe('isWhole', () => {
  it.each([
    ['a whole face', faceAt(100, 60), true],
    ['a smudge', faceAt(100, 12), false],
    ['a face with an eye out of the picture', faceAt(195, 60), false],
  ])('judges %s', (_, sighting, verdict) => {
    expect(isWhole(sighting, { width: 200, height: 200 })).toBe(verdict);
  });
});

it('counts a tiny face only in a photo that has no larger one', () => {
  const [tiny, large] = [faceAt(40, 20), faceAt(100, 60)];

  expect([withoutBystanders([large, tiny]), withoutBystanders([tiny])]).toEqual([[large], [tiny]]);
});
