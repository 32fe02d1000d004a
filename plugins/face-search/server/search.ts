import { defineJob, type JobContext } from '@reunion/plugin-sdk/server';
import * as z from 'zod';
import { boxSchema } from '../endpoints.ts';
import { bandOf } from '../engines/bands.ts';
import { FACE_MODELS } from '../engines/face-models.ts';
import { findFaces } from './inference.ts';
import { currentModels } from './model-choice.ts';
import { loadSearch, saveSearch, type SearchRecord } from './search-record.ts';

const CANDIDATES = 10;

type Outcome = Pick<SearchRecord, 'status'> & Partial<SearchRecord>;

async function compare(ctx: JobContext, { searcherId, uploadId }: SearchRecord): Promise<Outcome> {
  const photo = await ctx.uploads.read(uploadId);
  if (!photo) return { status: 'failed' };

  const { active: model } = await currentModels(ctx);
  const found = await ctx.infer(findFaces, { model, photo });
  const { vectors } = await ctx.actingAs(searcherId);
  const gallerySize = await vectors.count(FACE_MODELS[model]);

  const faces: SearchRecord['faces'] = [];
  for (const { box, vector } of found) {
    const nearest = await vectors.search(FACE_MODELS[model], vector, CANDIDATES);
    const search = { gallerySize, nearest: nearest.map(({ score }) => score) };
    const candidates = nearest.map(({ reportId, photoId, score, detail }) => ({
      reportId,
      photoId,
      score: Number(score.toFixed(4)),
      band: bandOf(model, score, search),
      box: boxSchema.parse(detail),
    }));
    faces.push({ box, candidates });
  }
  if ((await currentModels(ctx)).active !== model) throw new Error('The model changed meanwhile');
  return { status: 'done', model, gallerySize, faces };
}

async function finish(
  ctx: JobContext,
  id: string,
  conclude: (search: SearchRecord) => Promise<Outcome>,
): Promise<void> {
  const search = await loadSearch(ctx, id);
  if (search?.status !== 'pending') return;

  const outcome = await conclude(search);
  // The photo goes first, so that it is gone by the time anyone sees that the search has ended.
  await ctx.uploads.remove(search.uploadId);
  await saveSearch(ctx, id, { ...search, ...outcome });
}

export const searchJob = defineJob({
  name: 'search',
  lane: 'interactive',
  // Someone is watching, and a quick "failed" serves them better than minutes of retries.
  attempts: 3,
  payload: z.object({ id: z.uuid() }),
  run: (ctx, { id }) => finish(ctx, id, (search) => compare(ctx, search)),
  onFailed: (ctx, { id }) => finish(ctx, id, async () => ({ status: 'failed' })),
});
