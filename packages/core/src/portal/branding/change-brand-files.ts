import {
  type BrandFile,
  type BrandFiles,
  type BrandPicture,
  type BrandSlot,
  issue,
} from '@reunion/contracts';
import { detectPhotoFormat, SIGNATURE_BYTES } from '@reunion/contracts/photo-format';
import { invalidField, Problem, type UploadedFile } from '@reunion/contracts/server';
import { changeSettings } from '../../model/change-settings.ts';
import { lockTenant } from '../../model/locks.ts';
import { type TenantScope, transaction } from '../../platform/context.ts';
import { inspectUpload, withMemory } from '../../platform/fairness/upload-memory.ts';
import { decodeUpload } from '../../reports/photos/receive-photos.ts';
import { discardBrandFile, LooseBrandFile, storeLooseBrandFile } from './loose-brand-files.ts';
import { preparePicture } from './prepare-picture.ts';
import { stripVideoMetadata } from './strip-video.ts';

/** Puts a stored file in a slot, or with none empties it. What was there is deleted. */
export function fillSlot<Slot extends BrandSlot>(
  scope: TenantScope,
  slot: Slot,
  file?: BrandFiles[Slot],
): Promise<BrandFiles> {
  return transaction(scope, async (ctx) => {
    const brandFiles = { ...(await lockTenant(ctx)).settings.brandFiles };
    const replaced = brandFiles[slot];
    if (replaced) discardBrandFile(ctx, replaced.id);

    delete brandFiles[slot];
    if (file) {
      brandFiles[slot] = file;
      await ctx.em.nativeDelete(LooseBrandFile, { id: file.id });
    }
    await changeSettings(ctx, { brandFiles });
    return brandFiles;
  });
}

export async function setPicture(
  scope: TenantScope,
  slot: BrandPicture,
  upload: UploadedFile | undefined,
): Promise<BrandFiles> {
  if (!upload) throw invalidField('photo', issue('photo_required'));
  const { content, ...picture } = await decodeUpload(upload, () =>
    preparePicture(scope, slot, upload),
  );
  const id = await storeLooseBrandFile(scope, content);
  return fillSlot(scope, slot, { id, bytes: content.length, ...picture });
}

export async function setVideo(
  scope: TenantScope,
  upload: UploadedFile | undefined,
): Promise<BrandFiles> {
  if (!upload) throw invalidField('video', issue('photo_required'));
  const { type, bytes } = await inspectUpload(scope, upload, (content) => ({
    type: detectVideoType(content),
    bytes: content.length,
  }));
  if (!type) throw new Problem('not_a_video', { name: upload.name });
  const id = await withMemory(scope, bytes, async () => {
    const content = await upload.read();
    stripVideoMetadata(content, type);
    return storeLooseBrandFile(scope, content);
  });
  return fillSlot(scope, 'video', { id, type, bytes });
}

/** Photos, sound and QuickTime use the same container, under other major brands. */
const MP4_BRAND = /^(iso[m\d]|mp4[12]|avc1|dash|M4V |MSNV|XAVC)/;

/** Tells a video that browsers play from its first bytes. */
function detectVideoType(source: Buffer): BrandFile['type'] | undefined {
  const start = source.toString('latin1', 0, SIGNATURE_BYTES);
  if (start.startsWith('\x1a\x45\xdf\xa3') && start.includes('webm')) return 'video/webm';
  const isMp4 = start.startsWith('ftyp', 4) && MP4_BRAND.test(start.slice(8));
  return isMp4 && !detectPhotoFormat(source) ? 'video/mp4' : undefined;
}
