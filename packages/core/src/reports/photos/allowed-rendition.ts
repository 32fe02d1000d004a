import type { PhotoSize } from '@reunion/contracts';
import { notePhoto } from '../../model/hidden-details.ts';
import { visibleTo } from '../../model/report-visibility.ts';
import { Photo } from '../../model/report.entity.ts';
import { canSeePhoto, seesOnlyBlur } from '../../model/report.policy.ts';
import type { TenantContext } from '../../platform/context.ts';
import type { Rendition } from './photo-files.ts';

/** Which file of the photo the viewer gets when asking for this size, if any. */
export async function allowedRendition(
  ctx: TenantContext,
  photoId: string,
  size: PhotoSize,
): Promise<Rendition | undefined> {
  const { em, viewer } = ctx;
  const where = { id: photoId, report: visibleTo(viewer) };
  const photo = await em.findOne(Photo, where, { populate: ['report.category'] });
  if (!photo || !canSeePhoto(viewer, photo.report, photo)) return undefined;
  const { report } = photo;
  notePhoto(ctx, report, photo);
  return seesOnlyBlur(viewer, report) ? 'blurred' : size;
}
