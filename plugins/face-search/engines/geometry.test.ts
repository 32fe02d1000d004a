import { describe, expect, it } from 'vitest';
import { type Point, fitSimilarity, overlap, project, viewAround } from './geometry.ts';

const near = ({ x, y }: Point): unknown => ({ x: expect.closeTo(x), y: expect.closeTo(y) });

const SQUARE = [
  { x: 0, y: 0 },
  { x: 10, y: 0 },
  { x: 10, y: 10 },
  { x: 0, y: 10 },
];

describe('fitSimilarity', () => {
  it('recovers a turn, a zoom and a shift', () => {
    const truth = { a: 1.2, b: -0.7, origin: { x: 40, y: -3 } };
    const moved = SQUARE.map((point) => project(truth, point));

    expect(fitSimilarity(SQUARE, moved)).toEqual({
      a: expect.closeTo(1.2),
      b: expect.closeTo(-0.7),
      origin: near(truth.origin),
    });
  });

  it('zooms evenly instead of stretching a face to fit', () => {
    const stretched = SQUARE.map(({ x, y }) => ({ x: 3 * x, y }));

    expect(fitSimilarity(SQUARE, stretched)).toMatchObject({ a: 2, b: 0 });
  });

  it('refuses a point without a partner', () => {
    expect(() => fitSimilarity(SQUARE, SQUARE.slice(1))).toThrow('partner');
  });
});

describe('viewAround', () => {
  it('centres on the point and lays the given direction level', () => {
    const { toPicture } = viewAround({ x: 100, y: 50 }, 40, 10, Math.PI / 2);

    expect(project(toPicture, { x: 5, y: 5 })).toEqual(near({ x: 100, y: 50 }));
    expect(project(toPicture, { x: 10, y: 5 })).toEqual(near({ x: 100, y: 70 }));
  });
});

describe('overlap', () => {
  const large = { centre: { x: 0, y: 0 }, width: 100, height: 100 };

  it.each([
    [0, 1],
    [50, 0.5],
    [80, 0],
  ])('measures a small region %i pixels away as %f', (x, share) => {
    expect(overlap(large, { centre: { x, y: 0 }, width: 10, height: 10 })).toBe(share);
  });
});
