import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import type { ModelCache } from '@reunion/plugin-sdk/server';
import sharp, { type Sharp } from 'sharp';
import { beforeAll, describe, expect, it } from 'vitest';
import { bandOf } from './bands.ts';
import type { Face, FaceEngine } from './face-engine.ts';
import { loadFaceEngine } from './face-models.ts';

const { TEST_MODELS_DIR = '', EVAL_DATA = '' } = process.env;

const cache: ModelCache = {
  find: async ({ name }) => join(TEST_MODELS_DIR, name),
  get: async ({ name }) => join(TEST_MODELS_DIR, name),
};

function sample(number: number): Sharp {
  const { resolve } = createRequire(import.meta.url);
  return sharp(resolve(`@vladmandic/face-api/demo/sample${number}.jpg`));
}

/** The woman on the right of the first sample, with `margin` pixels around her face. */
function portrait(margin: number): Sharp {
  const [width, height] = [240 + 2 * margin, 300 + 2 * margin];
  return sample(1).extract({ left: 1450 - margin, top: 170 - margin, width, height });
}

/** How far her head already leans to the right, in degrees. */
const HER_TILT = 40;

function cosine(one: Face, other: Face): number {
  return one.vector.reduce((sum, value, index) => sum + value * other.vector[index]!, 0);
}

describe.for(['dlib-resnet', 'sface-2021dec-int8bq'] as const)('%s', (model) => {
  describe.skipIf(model !== 'dlib-resnet' && !TEST_MODELS_DIR)('findFaces', () => {
    let engine: FaceEngine;
    let known: Face;

    async function facesIn(image: Sharp): Promise<Face[]> {
      return engine.findFaces(await image.jpeg({ quality: 88 }).toBuffer());
    }

    beforeAll(async () => {
      engine = await loadFaceEngine(model, cache);
      known = (await facesIn(portrait(120)))[0]!;
    });

    it.each([3, 3, 3, 4, 5, 4].map((count, index) => [index + 1, count]))(
      'finds everyone in group photo %i',
      async (number, count) => {
        expect(await facesIn(sample(number))).toHaveLength(count);
      },
    );

    it('gives vectors of unit length', () => {
      expect(known.vector).toHaveLength(128);
      expect(Math.hypot(...known.vector)).toBeCloseTo(1, 5);
    });

    it('tells one person from the rest of a group, and says where she is', async () => {
      const faces = await facesIn(sample(1));
      const strong = faces.filter(
        (face) => bandOf(model, cosine(known, face), { gallerySize: 3, nearest: [] }) === 'strong',
      );

      expect(strong).toHaveLength(1);
      const { x, y, width, height } = strong[0]!.box;
      expect(x + width / 2).toBeCloseTo(0.82, 1);
      expect(y + height / 2).toBeCloseTo(0.25, 1);
    });

    it.each<[string, () => Sharp]>([
      ['tilted 30 degrees left', () => portrait(120).rotate(-HER_TILT - 30)],
      ['tilted 30 degrees right', () => portrait(120).rotate(-HER_TILT + 30)],
      ['in greyscale', () => portrait(120).toColourspace('b-w')],
      ['in a thumbnail', () => portrait(120).resize(110)],
      ['filling a large photo', () => portrait(0).resize({ height: 2048 })],
      ['far away', () => portrait(120).resize(180).extend({ left: 1868, top: 1300 })],
    ])('recognises a face %s', async (_, photo) => {
      const faces = await facesIn(photo());

      expect(
        faces.map((face) => bandOf(model, cosine(known, face), { gallerySize: 1000, nearest: [] })),
      ).toEqual(['strong']);
    });

    it('keeps the box inside a photo that cuts the face', async () => {
      const cut = sample(1).extract({ left: 1470, top: 220, width: 205, height: 230 });
      const { x, y, width, height } = (await facesIn(cut))[0]!.box;

      expect(Math.min(x, y)).toBeGreaterThanOrEqual(0);
      expect(Math.max(x + width, y + height)).toBeLessThanOrEqual(1);
    });

    it.each([
      [1, 1],
      [2048, 1],
      [600, 400],
    ])('finds nobody in a blank photo of %i by %i', async (width, height) => {
      const blank = sharp({ create: { width, height, channels: 3, background: 'tan' } });

      expect(await facesIn(blank)).toEqual([]);
    });

    it.skipIf(!EVAL_DATA).each(['HMD_Nokia_8.3_5G.jpg', 'Portrait_1.jpg'])(
      'finds nobody in %s',
      async (name) => {
        const photo = sharp(await readFile(join(EVAL_DATA, 'photos', name)));

        expect(await facesIn(photo.rotate().resize(2048, 2048, { fit: 'inside' }))).toEqual([]);
      },
    );

    it('rejects bytes that are not an image', async () => {
      await expect(engine.findFaces(Buffer.from('not a photo'))).rejects.toThrow('image format');
    });
  });
});
