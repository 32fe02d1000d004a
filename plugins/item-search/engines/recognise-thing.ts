import { cosine } from '@reunion/plugin-sdk/server';
import type { Clip } from './clip.ts';
import { THINGS } from './things.ts';

/** A photo that is most like one of these is never kept as an embedding. */
const PRIVATE = [
  'a person',
  'a face',
  'a child',
  'an identity card',
  'a passport',
  'a printed document',
];
const CAPTIONS = [...PRIVATE, 'an object', ...THINGS.map(({ en }) => en.toLowerCase())];

/** CLIP's own factor from cosines to odds. */
const SHARPNESS = 100;
/** A category's name is vaguer than a thing's, so it may score this much less. */
const CATEGORY_SLACK = 0.02;

const captionVectors = new WeakMap<Clip, number[][]>();

export interface Sight {
  /** Left out for a photo of a person or a document. */
  vector?: number[];
  /** The English name of one of `THINGS`, if it is likelier than all else together. */
  thing?: string;
  /** Its place among the names that were given. */
  category?: number;
}

async function embedCaptions(clip: Clip, captions: string[]): Promise<number[][]> {
  const vectors: number[][] = [];
  for (const caption of captions) vectors.push(await clip.caption(caption));
  return vectors;
}

export async function recogniseThing(
  clip: Clip,
  photo: Uint8Array,
  categories: string[],
): Promise<Sight> {
  const vector = await clip.photo(photo);
  const known = captionVectors.get(clip) ?? (await embedCaptions(clip, CAPTIONS));
  captionVectors.set(clip, known);

  const scores = known.map((caption) => cosine(vector, caption));
  const best = Math.max(...scores);
  if (scores.indexOf(best) < PRIVATE.length) return {};
  const odds = scores.reduce((sum, score) => sum + Math.exp(SHARPNESS * (score - best)), 0);
  const thing = THINGS.find(({ en }) => en.toLowerCase() === CAPTIONS[scores.indexOf(best)]);

  const fits = (await embedCaptions(clip, categories)).map((caption) => cosine(vector, caption));
  const bestFit = Math.max(...fits);
  return {
    vector,
    thing: odds < 2 ? thing?.en : undefined,
    category: bestFit >= best - CATEGORY_SLACK ? fits.indexOf(bestFit) : undefined,
  };
}
