import type { PhotoSize } from '@reunion/contracts';
import { notePhoto } from '../../model/hidden-details.ts';
import { visibleTo } from '../../model/report-visibility.ts';
import { Report } from '../../model/report.entity.ts';
import { seesOnlyBlur } from '../../model/report.policy.ts';
import type { TenantContext } from '../../platform/context.ts';
import type { Rendition } from './photo-files.ts';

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
