import type { PhotoSize } from '@reunion/contracts';
import type { TenantContext } from '../../platform/context.ts';
import { notePhoto } from '../audit/hidden-details.ts';
import type { Rendition } from '../photos/photo-files.ts';
import { Report } from './report.entity.ts';
import { seesOnlyBlur, visibleTo } from './report.policy.ts';

/** Which file of the photo the viewer gets when asking for this size, if any. */
export async function allowedRendition(
  ctx: TenantContext,
  photoId: string,
  size: PhotoSize,
): Promise<Rendition | undefined> {
  const { em, viewer } = ctx;
  const where = { $and: [visibleTo(viewer), { photos: { id: photoId } }] };
  const report = await em.findOne(Report, where, { populate: ['category'] });
  if (!report) return undefined;
  notePhoto(ctx, report);
  return seesOnlyBlur(viewer, report) ? 'blurred' : size;
}
