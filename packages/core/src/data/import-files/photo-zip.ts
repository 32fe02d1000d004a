import { buffer } from 'node:stream/consumers';
import { BYTES_PER_MEGABYTE, MAX_PHOTO_MEGABYTES } from '@reunion/contracts';
import { Problem, type UploadedFile } from '@reunion/contracts/server';
import { openZip } from '../../platform/archives/read-zip.ts';
import type { TenantScope } from '../../platform/context.ts';
import { fold } from '../../platform/spelling.ts';
import type { Import } from './import.entity.ts';

export interface PhotoZip {
  count: number;
  /** By its path or its name, in any case, with or without its ending. Undefined if none or several fit. */
  find(name: string): UploadedFile | undefined;
}

/** In a file's name, so that an export that is imported again publishes no private photo. */
export const STAFF_ONLY_MARK = '.staff-only.';

export function zipNameOf(importId: string): string {
  return `import-${importId}.zip`;
}

/** Folders, and what Windows and macOS add by themselves. */
const NO_PHOTO = /\/$|(^|\/)(\.|__MACOSX\/|Thumbs\.db$)/;

export async function readPhotoZip(bytes: Buffer): Promise<PhotoZip> {
  const entries = [...(await openZip(bytes))].filter(([path]) => !NO_PHOTO.test(path));
  const byName = new Map<string, UploadedFile | undefined>();
  for (const [path, entry] of entries) {
    const name = path.slice(path.lastIndexOf('/') + 1);
    async function read(length?: number): Promise<Buffer> {
      const max = MAX_PHOTO_MEGABYTES;
      if (entry.size > max * BYTES_PER_MEGABYTE) throw new Problem('photo_too_large', { max });
      return (await buffer(entry.read())).subarray(0, length);
    }
    for (const key of new Set([path, name, name.replace(/\.\w+$/, '')].map(fold))) {
      byName.set(key, byName.has(key) ? undefined : { name, read });
    }
  }
  return {
    count: entries.length,
    find(name) {
      const path = fold(name).replaceAll('\\', '/');
      return byName.get(path) ?? byName.get(path.slice(path.lastIndexOf('/') + 1));
    },
  };
}

export async function openPhotoZip(
  { platform, tenant }: TenantScope,
  job: Import,
): Promise<PhotoZip | undefined> {
  if (job.photoCount === null) return undefined;
  const bytes = await platform.files.get(tenant.id, zipNameOf(job.id));
  // With the file gone, the rows that name photos are rejected, and not imported without them.
  return bytes ? readPhotoZip(bytes) : { count: 0, find: () => undefined };
}
