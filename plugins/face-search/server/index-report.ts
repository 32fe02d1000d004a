import type { ReportView } from '@reunion/contracts';
import { type Case, defineJob, type JobContext, type Embeddings } from '@reunion/plugin-sdk/server';
import * as z from 'zod';
import type { FaceModel } from '../engines/face-models.ts';
import { findFaces } from './inference.ts';
import { currentModels, modelsInUse } from './model-choice.ts';
import { facelessPhotoIds, noteFaceless, toEmbedding } from './stored-faces.ts';

interface Pass {
  model: FaceModel;
  /** Matching looks only at the model that searches use. */
  isActive: boolean;
  /** Also the photos that have been read before. */
  again?: boolean;
}

/** Embeds every face in those of the report's photos that have not been read yet. */
async function embedReport(ctx: JobContext, pass: Pass, report: ReportView): Promise<void> {
  if (report.photos.length === 0) return;

  const { model, isActive, again } = pass;
  const done = again
    ? []
    : [
        ...(await ctx.vectors.embeddedPhotoIds(model, report.id)),
        ...(await facelessPhotoIds(ctx, model, report.id)),
      ];
  const photos: (Embeddings & { photoId: string })[] = [];
  for (const { id: photoId } of report.photos.filter(({ id }) => !done.includes(id))) {
    const photo = await ctx.reports.readPhoto(photoId);
    if (!photo) continue;
    const faces = await ctx.infer(findFaces, { model, photo });
    photos.push({ photoId, embeddings: faces.map(toEmbedding) });
  }
  // Even with nothing new: an earlier attempt may have stored its embeddings and missed the index.
  await ctx.vectors.put(model, report.id, photos);
  const faceless = photos.flatMap(({ photoId, embeddings }) => (embeddings[0] ? [] : [photoId]));
  await noteFaceless(ctx, model, report.id, faceless);
  if (isActive) await ctx.matchAgain(report.id);
}

export async function embedCase(
  ctx: JobContext,
  pass: Pass,
  { report, duplicates }: Case,
): Promise<void> {
  for (const one of [report, ...duplicates]) await embedReport(ctx, pass, one);
}

export async function indexReport(
  ctx: JobContext,
  { reportId, again }: { reportId: string; again?: boolean },
): Promise<void> {
  const [found] = await ctx.reports.findCases([reportId]);
  if (!found || found.report.status === 'resolved') return;

  // Either model may be one that does not load, and must not keep the other from its turn.
  const models = await currentModels(ctx);
  const outcomes = await Promise.allSettled(
    modelsInUse(models).map((model) =>
      embedCase(ctx, { model, isActive: model === models.active, again }, found),
    ),
  );
  for (const outcome of outcomes) if (outcome.status === 'rejected') throw outcome.reason;
}

export async function indexImported(ctx: JobContext, reportIds: string[]): Promise<void> {
  for (const { report, duplicates } of await ctx.reports.findCases(reportIds)) {
    if ([report, ...duplicates].some(({ photos }) => photos.length > 0))
      await indexReport(ctx, { reportId: report.id });
  }
}

export const indexReportJob = defineJob({
  name: 'index-report',
  lane: 'bulk',
  payload: z.object({ reportId: z.uuid(), again: z.boolean().optional() }),
  run: indexReport,
});
