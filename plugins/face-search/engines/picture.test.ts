import { describe, expect, it } from 'vitest';
import { viewAround } from './geometry.ts';
import { Picture } from './picture.ts';

function greyPicture(side: number, shade: (x: number, y: number) => number): Picture {
  const pixels = Uint8Array.from({ length: side * side * 3 }, (_, at) => {
    const pixel = Math.floor(at / 3);
    return shade(pixel % side, Math.floor(pixel / side));
  });
  return new Picture(pixels, { width: side, height: side });
}

const shades = (values: Float32Array): number[] =>
  Array.from(values, Math.round).filter((_, at) => at % 3 === 0);

describe('Picture.render', () => {
  const corners = greyPicture(2, (x, y) => 10 + 10 * x + 20 * y);

  it('copies pixels without shifting them', () => {
    expect(shades(corners.render(viewAround({ x: 1, y: 1 }, 2, 2)))).toEqual([10, 20, 30, 40]);
  });

  it('turns the picture', () => {
    const view = viewAround({ x: 1, y: 1 }, 2, 2, Math.PI / 2);

    expect(shades(corners.render(view))).toEqual([20, 40, 10, 30]);
  });

  it('is black outside the picture', () => {
    expect(shades(corners.render(viewAround({ x: 2, y: 1 }, 2, 2)))).toEqual([20, 0, 40, 0]);
  });

  it('averages fine detail when it shrinks', () => {
    const stripes = greyPicture(64, (x) => (x % 4 === 0 ? 200 : 0));
    const shrunk = stripes.render(viewAround({ x: 32, y: 32 }, 64, 8));

    expect(new Set(shades(shrunk))).toEqual(new Set([50]));
  });
});
