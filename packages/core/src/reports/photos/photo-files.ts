import type { PhotoSize } from '@reunion/contracts';
import { type ImageResponse, Problem } from '@reunion/contracts/server';
import type { TenantScope } from '../../platform/context.ts';

export type Rendition = PhotoSize | 'blurred';

const RENDITIONS = ['large', 'medium', 'small', 'blurred'] as const satisfies Rendition[];

function formatOf(rendition: Rendition): 'jpeg' | 'webp' {
  return rendition === 'large' ? 'jpeg' : 'webp';
}

function fileName(photoId: string, rendition: Rendition): string {
  return `${photoId}-${rendition}.${formatOf(rendition)}`;
}

export function fileNamesOf(photoId: string): string[] {
  return RENDITIONS.map((rendition) => fileName(photoId, rendition));
}

export async function writePhotoFiles(
  { platform, tenant }: TenantScope,
  photoId: string,
  files: Partial<Record<Rendition, Buffer>>,
): Promise<void> {
  // One after the other, so that after a failure no write is still under way.
  for (const rendition of RENDITIONS) {
    const content = files[rendition];
    if (content) await platform.files.put(tenant.id, fileName(photoId, rendition), content);
  }
}

export function readPhotoFile(
  { platform, tenant }: TenantScope,
  photoId: string,
  rendition: Rendition,
): Promise<Buffer | undefined> {
  return platform.files.get(tenant.id, fileName(photoId, rendition));
}

/** The file is read only if the browser has no copy of it. */
export function photoResponse(scope: TenantScope, id: string, rendition: Rendition): ImageResponse {
  return {
    contentType: `image/${formatOf(rendition)}`,
    etag: `${id}-${rendition}`,
    async read() {
      const content = await readPhotoFile(scope, id, rendition);
      if (!content) throw new Problem('not_found');
      return content;
    },
  };
}

/** Undefined if the photo has been deleted meanwhile. */
export async function readPhotoFiles(
  scope: TenantScope,
  photoId: string,
): Promise<Partial<Record<Rendition, Buffer>> | undefined> {
  const files: Partial<Record<Rendition, Buffer>> = {};
  for (const rendition of RENDITIONS) {
    files[rendition] = await readPhotoFile(scope, photoId, rendition);
    if (!files[rendition]) return undefined;
  }
  return files;
}

export async function deletePhotoFiles(
  { platform, tenant }: TenantScope,
  photoId: string,
  renditions: readonly Rendition[] = RENDITIONS,
): Promise<void> {
  await Promise.all(
    renditions.map((rendition) => platform.files.delete(tenant.id, fileName(photoId, rendition))),
  );
}
