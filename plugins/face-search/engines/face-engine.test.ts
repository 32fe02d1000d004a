import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import type { ModelCache } from '@reunion/plugin-sdk/server';
import sharp, { type Sharp } from 'sharp';
import { beforeAll, describe, expect, it } from 'vitest';
import { bandOf } from './bands.ts';
import type { Face, FaceEngine } from './face-engine.ts';
import { describeModel } from './face-models.ts';
import { loadFaceEngine } from './load-engine.ts';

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

describe.for(['dlib-resnet', 'sface-2021dec-int8bq-dlib'] as const)('%s', (model) => {
  describe.skipIf(model !== 'dlib-resnet' && !TEST_MODELS_DIR)('findFaces', () => {
    const described = describeModel(model);
    let engine: FaceEngine;
    let known: Face;

    async function facesIn(image: Sharp): Promise<Face[]> {
      return engine.findFaces(await image.jpeg({ quality: 88 }).toBuffer());
    }

    const bandTo = (face: Face) => bandOf(described.bars, cosine(known, face), [face.flaw]);

    beforeAll(async () => {
      engine = await loadFaceEngine(described, cache);
      known = (await facesIn(portrait(120)))[0]!;
    });

    it.each([3, 3, 3, 4, 5, 4].map((count, index) => [index + 1, count]))(
      'finds everyone in group photo %i',
      async (number, count) => {
        expect(await facesIn(sample(number))).toHaveLength(count);
      },
    );

    it('gives vectors of unit length', () => {
      expect(known.vector).toHaveLength(described.dimensions);
      expect(Math.hypot(...known.vector)).toBeCloseTo(1, 5);
    });

    it('tells one person from the rest of a group, and says where she is', async () => {
      const faces = await facesIn(sample(1));
      const strong = faces.filter((face) => bandTo(face) === 'strong');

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

      expect(faces.map((face) => bandTo(face))).toEqual(['strong']);
    });

    it.each([90, 180, 270])('finds a group that lies turned by %i degrees', async (degrees) => {
      const upright = await facesIn(sample(1));
      const turned = await sample(1).rotate(degrees).toBuffer();

      const faces = await facesIn(sharp(turned));

      expect(upright.map(({ turn }) => turn)).toEqual([0, 0, 0]);
      expect(faces.map(({ turn }) => turn)).toEqual(Array(3).fill(360 - degrees));
      const { x, y, width, height } = faces.find((face) => bandTo(face) === 'strong')!.box;
      const centre = { 90: [0.75, 0.82], 180: [0.18, 0.75], 270: [0.25, 0.18] }[degrees]!;
      expect([x + width / 2, y + height / 2]).toEqual(centre.map((at) => expect.closeTo(at, 1)));
    });

    it('recognises a face in a faded print', async () => {
      const print = portrait(120)
        .modulate({ saturation: 0.5 })
        .linear([0.4, 0.36, 0.3], [130, 120, 100]);

      expect((await facesIn(print)).map(bandTo)).toEqual(['strong']);
    });

    it.each<[string, () => Sharp]>([
      ['small', () => portrait(120).resize(58)],
      ['blurred', () => portrait(120).blur(8)],
      ['dark', () => portrait(120).linear(0.12, 0)],
    ])('says that a face is too %s', async (flaw, photo) => {
      expect(known.flaw).toBeNull();
      expect(await facesIn(photo())).toMatchObject([{ flaw }]);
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
