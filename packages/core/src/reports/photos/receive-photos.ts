import { issue, MAX_PHOTO_MEGAPIXELS } from '@reunion/contracts';
import { Problem, type UploadedFile } from '@reunion/contracts/server';
import type { TenantScope } from '../../platform/context.ts';
import { PhotoRejected } from '../../platform/images/photo-rejected.ts';
import { preparePhoto } from '../../platform/images/prepare-photo.ts';
import { deleteUnusedPhotos, storeLoosePhoto } from './loose-photos.ts';

export interface ReceivedPhoto {
  id: string;
  width: number;
  height: number;
  bytes: number;
  staffOnly?: boolean;
}

/** Decodes an upload, or refuses it with a problem that names the file and the cause. */
export async function decodeUpload<Decoded>(
  file: UploadedFile,
  decode: () => Promise<Decoded>,
  field?: string,
): Promise<Decoded> {
  try {
    return await decode();
  } catch (error) {
    if (!(error instanceof PhotoRejected)) throw error;
    const limit = error.reason === 'too_many_pixels' && { max: MAX_PHOTO_MEGAPIXELS };
    const { name } = file;
    const fault = issue(error.reason === 'not_an_image' ? 'not_a_photo' : 'photo_unusable', {
      name,
    });
    const issues = field ? new Map([[field, fault]]) : undefined;
    throw new Problem(`photo_${error.reason}`, { name, ...limit }, issues);
  }
}

/** The photo is loose until a report takes it. */
export async function receivePhoto(scope: TenantScope, file: UploadedFile): Promise<ReceivedPhoto> {
  const { width, height, files } = await decodeUpload(
    file,
    () => preparePhoto(scope, file),
    'photos',
  );
  const bytes = Object.values(files).reduce((sum, { length }) => sum + length, 0);
  return { id: await storeLoosePhoto(scope, files), width, height, bytes };
}

/** Stores the uploads for `attach` to give to a report, and deletes those that it does not. */
export async function withReceivedPhotos<Result>(
  scope: TenantScope,
  files: UploadedFile[],
  attach: (photos: ReceivedPhoto[]) => Promise<Result>,
): Promise<Result> {
  const photos: ReceivedPhoto[] = [];
  try {
    for (const file of files) photos.push(await receivePhoto(scope, file));
    return await attach(photos);
  } finally {
    if (photos.length > 0)
      await deleteUnusedPhotos(
        scope,
        photos.map(({ id }) => id),
      );
  }
}
