import type { TenantContext } from '../../platform/context.ts';
import { requireRoomForPhotos } from '../operator/quotas.ts';
import { LoosePhoto } from '../photos/loose-photo.entity.ts';
import { discardPhotoFiles } from '../photos/loose-photos.ts';
import type { ReceivedPhoto } from '../photos/receive-photos.ts';
import { Photo, type Report } from './report.entity.ts';

export async function attachPhotos(
  ctx: TenantContext,
  report: Report,
  photos: ReceivedPhoto[],
): Promise<void> {
  if (photos.length === 0) return;
  await requireRoomForPhotos(ctx, report, photos.length);
  await ctx.em.nativeDelete(LoosePhoto, { id: photos.map(({ id }) => id) });
  for (const photo of photos) report.photos.add(ctx.em.create(Photo, { ...photo, report }));
}

export function detachPhotos(ctx: TenantContext, report: Report, photos: Photo[]): void {
  for (const photo of photos) {
    report.photos.remove(photo);
    discardPhotoFiles(ctx, photo.id);
  }
}
