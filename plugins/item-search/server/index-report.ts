import { defineJob, type Embeddings, type JobContext } from '@reunion/plugin-sdk/server';
import * as z from 'zod';
import { MODELS, type Part } from '../engines/models.ts';
import { embedSentence, lookAtPhoto } from './inference.ts';
import { readyParts } from './model-states.ts';
import { publicWords } from './public-words.ts';

async function currentWords(ctx: JobContext, reportId: string): Promise<string | undefined> {
  const report = await ctx.maskedReports.get(reportId);
  const category = (await ctx.portal.categories()).find(({ key }) => key === report?.category);
  return report && category && publicWords(report, category);
}

/** Reads again after each write, so that an edit made meanwhile is not overwritten by older words. */
async function embedWords(ctx: JobContext, reportId: string): Promise<void> {
  let written: string | undefined;
  let words = await currentWords(ctx, reportId);
  while (words !== undefined && words !== written) {
    const embeddings = words
      ? [{ vector: await ctx.infer(embedSentence, words), detail: null }]
      : [];
    await ctx.vectors.put(MODELS.descriptions, reportId, [{ photoId: null, embeddings }]);
    written = words;
    words = await currentWords(ctx, reportId);
  }
}

async function embedPhotos(ctx: JobContext, reportId: string, photoIds: string[]): Promise<void> {
  if (photoIds.length === 0) return;
  const done = await ctx.vectors.embeddedPhotoIds(MODELS.photos, reportId);
  const photos: Embeddings[] = [];
  for (const photoId of photoIds.filter((id) => !done.includes(id))) {
    const photo = await ctx.reports.readPhoto(photoId);
    const vector = photo && (await ctx.infer(lookAtPhoto, { photo })).vector;
    if (vector) photos.push({ photoId, embeddings: [{ vector, detail: null }] });
  }
  // Even with nothing new: an earlier try may have stored its embeddings and missed the index.
  await ctx.vectors.put(MODELS.photos, reportId, photos);
}

export async function indexReport(ctx: JobContext, reportId: string, parts: Part[]): Promise<void> {
  const [found] = parts.length > 0 ? await ctx.reports.findCases([reportId]) : [];
  if (found?.report.subject !== 'item' || found.report.status === 'resolved') return;

  for (const { id, photos } of [found.report, ...found.duplicates]) {
    if (parts.includes('descriptions')) await embedWords(ctx, id);
    if (parts.includes('photos'))
      await embedPhotos(
        ctx,
        id,
        photos.map((photo) => photo.id),
      );
  }
  await ctx.matchAgain(reportId);
}

export const indexReportJob = defineJob({
  name: 'index-report',
  lane: 'bulk',
  payload: z.object({ reportId: z.uuid() }),
  run: async (ctx, { reportId }) => indexReport(ctx, reportId, await readyParts(ctx)),
});
