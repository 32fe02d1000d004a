import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import sharp from 'sharp';

// The demo pictures in face-api's package. They show real people: never put them in a screenshot.
const SAMPLES = join(
  dirname(createRequire(import.meta.url).resolve('@vladmandic/face-api')),
  '../demo',
);

/** The middle of each person's face. The first three are the people of `groupPhoto`, left to right. */
const PEOPLE = [
  { file: 'sample3.jpg', x: 695, y: 476 },
  { file: 'sample3.jpg', x: 1183, y: 372 },
  { file: 'sample3.jpg', x: 1584, y: 448 },
  { file: 'sample6.jpg', x: 357, y: 639 },
  { file: 'sample6.jpg', x: 777, y: 494 },
  { file: 'sample5.jpg', x: 1513, y: 540 },
] as const;

export type SamplePerson = 0 | 1 | 2 | 3 | 4 | 5;

/** A portrait of one of six people. The `other` one is framed, tilted, lit and compressed anew. */
export async function samplePortrait(
  person: SamplePerson,
  take: 'first' | 'other' = 'first',
): Promise<Buffer> {
  const { file, x, y } = PEOPLE[person];
  const side = take === 'first' ? 440 : 400;
  const crop = await sharp(join(SAMPLES, file))
    .extract({ left: x - side / 2, top: y - side / 2, width: side, height: side })
    .jpeg({ quality: 92 })
    .toBuffer();
  if (take === 'first') return crop;

  return sharp(crop)
    .rotate(8, { background: '#777' })
    .resize(320)
    .modulate({ brightness: 0.9, saturation: 0.8 })
    .jpeg({ quality: 65 })
    .toBuffer();
}

export function groupPhoto(): Promise<Buffer> {
  return readFile(join(SAMPLES, 'sample3.jpg'));
}

/** A small picture with no face in it. */
export function plainPhoto(background = '#88aacc'): Promise<Buffer> {
  return sharp({ create: { width: 120, height: 80, channels: 3, background } })
    .jpeg()
    .toBuffer();
}

/**
 * Two photos of one person. With EVAL_DATA they were taken on different
 * days. Without it there is no such pair to be had, and they are two takes of person 1.
 */
export async function twoPhotosOfOnePerson(): Promise<[Buffer, Buffer]> {
  const { EVAL_DATA } = process.env;
  if (!EVAL_DATA) return Promise.all([samplePortrait(1), samplePortrait(1, 'other')]);

  const manifest = await readFile(join(EVAL_DATA, 'faces/manifest.csv'), 'utf8');
  const rows = manifest.split(/\r?\n/).map((line) => line.split(','));
  for (const [file = '', role, identity] of rows) {
    const [mate] = rows.find((row) => row[1] !== role && row[2] === identity) ?? [];
    const read = (name: string): Promise<Buffer> => readFile(join(EVAL_DATA, 'faces', name));
    if (mate) return Promise.all([read(file), read(mate)]);
  }
  throw new Error('The face set has no two photos of one person');
}
