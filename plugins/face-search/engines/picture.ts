import sharp from 'sharp';
import { type Size, type View, project, zoomOf } from './geometry.ts';

export const CHANNELS = 3;

/** A decoded photo: rows of RGB bytes. */
export class Picture implements Size {
  readonly width: number;
  readonly height: number;
  readonly #pixels: Uint8Array;
  #half: Picture | undefined;

  constructor(pixels: Uint8Array, { width, height }: Size) {
    this.#pixels = pixels;
    this.width = width;
    this.height = height;
  }

  static async decode(photo: Uint8Array): Promise<Picture> {
    const { data, info } = await sharp(photo)
      .removeAlpha()
      .toColourspace('srgb')
      .raw()
      .toBuffer({ resolveWithObject: true });
    return new Picture(data, info);
  }

  /** Clockwise, by a whole number of quarter turns. */
  turn(degrees: 0 | 90 | 180 | 270): Picture {
    if (degrees === 0) return this;
    const { width, height } = this;
    const size = degrees === 180 ? { width, height } : { width: height, height: width };
    // The pixel that comes first, and how far it is from a pixel to those after and below it.
    const [first, across, down] = {
      90: [(height - 1) * width, -width, 1] as const,
      180: [height * width - 1, -1, -width] as const,
      270: [width - 1, width, -1] as const,
    }[degrees];
    const pixels = this.#pixels;
    const turned = new Uint8Array(pixels.length);
    for (let row = 0, to = 0; row < size.height; row++) {
      for (let column = 0; column < size.width; column++) {
        const from = (first + row * down + column * across) * CHANNELS;
        for (let channel = 0; channel < CHANNELS; channel++)
          turned[to++] = pixels[from + channel] ?? 0;
      }
    }
    return new Picture(turned, size);
  }

  /** The view's rows of RGB values from 0 to 255, black where it leaves the picture. */
  render(view: View): Float32Array {
    const { a, b, origin } = view.toPicture;
    // Interpolation reads only four pixels, so shrinking further would turn fine detail into noise.
    if (zoomOf(view.toPicture) <= 2 || Math.min(this.width, this.height) < 2) {
      return this.#interpolate(view);
    }
    this.#half ??= this.#halve();
    const toPicture = { a: a / 2, b: b / 2, origin: { x: origin.x / 2, y: origin.y / 2 } };
    return this.#half.render({ side: view.side, toPicture });
  }

  #interpolate({ side, toPicture }: View): Float32Array {
    const { width, height } = this;
    const pixels = this.#pixels;
    const { a, b } = toPicture;
    const values = new Float32Array(side * side * CHANNELS);
    for (let row = 0; row < side; row++) {
      const start = project(toPicture, { x: 0.5, y: row + 0.5 });
      for (let column = 0; column < side; column++) {
        const x = start.x + a * column;
        const y = start.y + b * column;
        if (!(x >= 0 && y >= 0 && x < width && y < height)) continue;

        const fromLeft = Math.max(0, x - 0.5);
        const fromTop = Math.max(0, y - 0.5);
        const left = Math.trunc(fromLeft);
        const top = Math.trunc(fromTop);
        const across = fromLeft - left;
        const down = fromTop - top;
        const right = left + 1 < width ? CHANNELS : 0;
        const below = top + 1 < height ? width * CHANNELS : 0;
        for (let channel = 0; channel < CHANNELS; channel++) {
          const at = (top * width + left) * CHANNELS + channel;
          const upper = blend(pixels[at], pixels[at + right], across);
          const lower = blend(pixels[at + below], pixels[at + below + right], across);
          values[(row * side + column) * CHANNELS + channel] = blend(upper, lower, down);
        }
      }
    }
    return values;
  }

  #halve(): Picture {
    const width = Math.floor(this.width / 2);
    const height = Math.floor(this.height / 2);
    const pixels = this.#pixels;
    const below = this.width * CHANNELS;
    const halved = new Uint8Array(width * height * CHANNELS);
    for (let row = 0; row < height; row++) {
      for (let column = 0; column < width; column++) {
        for (let channel = 0; channel < CHANNELS; channel++) {
          const at = 2 * (row * below + column * CHANNELS) + channel;
          const upper = (pixels[at] ?? 0) + (pixels[at + CHANNELS] ?? 0);
          const lower = (pixels[at + below] ?? 0) + (pixels[at + below + CHANNELS] ?? 0);
          halved[(row * width + column) * CHANNELS + channel] = (upper + lower + 2) >> 2;
        }
      }
    }
    return new Picture(halved, { width, height });
  }
}

function blend(from: number | undefined, to: number | undefined, share: number): number {
  return (from ?? 0) * (1 - share) + (to ?? 0) * share;
}
