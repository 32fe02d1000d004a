import type { ReportView } from '@reunion/contracts';
import type { PluginContext } from '@reunion/plugin-sdk/server';
import type { Findability } from '../endpoints.ts';
import { recordedModels } from './model-choice.ts';
import { facelessPhotoIds, toFaces } from './stored-faces.ts';

/** How well photo search and matching can know the person of a report. */
export async function findabilityOf(ctx: PluginContext, report: ReportView): Promise<Findability> {
  const { id, subject, status, photos } = report;
  if (subject !== 'person' || photos.length === 0 || !['pending', 'open'].includes(status))
    return 'not-indexed';

  const model = (await recordedModels(ctx))?.active;
  if (!model) return 'pending';
  const faces = toFaces(await ctx.vectors.read(model, [id]));
  if (faces.some(({ flaw }) => flaw === null)) return 'good';

  const faceless = await facelessPhotoIds(ctx, model, id);
  const read = new Set([...faces.map(({ photoId }) => photoId), ...faceless]);
  if (photos.some((photo) => !read.has(photo.id))) return 'pending';
  return faces[0]?.flaw ?? 'no-face';
}
