import { isFoundThing, issue, type ReportChanges } from '@reunion/contracts';
import { invalidField } from '@reunion/contracts/server';
import { recordErasures } from '../../model/erasures.ts';
import { requireRoomForPhotos } from '../../model/quotas.ts';
import { Photo, type Report } from '../../model/report.entity.ts';
import type { TenantContext } from '../../platform/context.ts';
import { LoosePhoto } from './loose-photo.entity.ts';
import { discardPhotoFiles } from './loose-photos.ts';
import type { ReceivedPhoto } from './receive-photos.ts';

/** The marks have positions in `photos`. One that misses is refused, or a photo would go public. */
export async function attachPhotos(
  ctx: TenantContext,
  report: Report,
  photos: ReceivedPhoto[],
  {
    staffOnlyUploads: staffOnly = [],
    uploadAges: ages = [],
  }: Pick<ReportChanges, 'staffOnlyUploads' | 'uploadAges'> = {},
): Promise<void> {
  if (staffOnly.some((at) => at >= photos.length || !isFoundThing(report)))
    throw invalidField('staffOnlyUploads', issue('invalid'));
  if (
    ages.some(
      (age, at) => age !== null && (at >= photos.length || report.category.subject !== 'person'),
    )
  )
    throw invalidField('uploadAges', issue('invalid'));
  if (photos.length === 0) return;
  await requireRoomForPhotos(ctx, report, photos.length);
  await ctx.em.nativeDelete(LoosePhoto, { id: photos.map(({ id }) => id) });
  for (const [at, photo] of photos.entries()) {
    const marked = { ...photo, staffOnly: photo.staffOnly ?? staffOnly.includes(at) };
    report.photos.add(ctx.em.create(Photo, { ...marked, ageTaken: ages[at] ?? null, report }));
  }
}

export function markPhotos(
  report: Report,
  { staffOnlyPhotos = {}, photoAges = {} }: ReportChanges,
): void {
  for (const [id, age] of Object.entries(photoAges)) {
    const photo = report.photos.find((one) => one.id === id);
    if (!photo || report.category.subject !== 'person')
      throw invalidField('photoAges', issue('invalid'));
    photo.ageTaken = age;
  }
  for (const [id, staffOnly] of Object.entries(staffOnlyPhotos)) {
    const photo = report.photos.find((one) => one.id === id);
    if (!photo || (staffOnly && !isFoundThing(report)))
      throw invalidField('staffOnlyPhotos', issue('invalid'));
    photo.staffOnly = staffOnly;
  }
}

export async function detachPhotos(
  ctx: TenantContext,
  report: Report,
  photos: Photo[],
): Promise<void> {
  for (const photo of photos) {
    report.photos.remove(photo);
    discardPhotoFiles(ctx, photo.id);
  }
  await recordErasures(
    ctx,
    'photo',
    photos.map(({ id }) => id),
  );
}
