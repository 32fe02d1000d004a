import type { PhotoView } from '@reunion/contracts';

/**
 * A file carries the mark in its name. So no draft, outbox or correction can keep the photo and
 * lose the mark, which would publish it.
 */
export const STAFF_ONLY = 'staff-only:';

export function isStaffOnly(photo: File | PhotoView): boolean {
  return photo instanceof File ? photo.name.startsWith(STAFF_ONLY) : photo.staffOnly;
}

export function nameOfFile(file: File): string {
  return isStaffOnly(file) ? file.name.slice(STAFF_ONLY.length) : file.name;
}

export function withStaffOnly(photo: File | PhotoView, staffOnly: boolean): File | PhotoView {
  if (!(photo instanceof File)) return { ...photo, staffOnly };
  const { type, lastModified } = photo;
  const name = (staffOnly ? STAFF_ONLY : '') + nameOfFile(photo);
  return new File([photo], name, { type, lastModified });
}

export function staffOnlyUploadsOf(files: File[]): number[] | undefined {
  const positions = files.flatMap((file, at) => (isStaffOnly(file) ? at : []));
  return positions.length > 0 ? positions : undefined;
}
