import type { BrandFile } from '@reunion/contracts';
import { detectPhotoFormat, SIGNATURE_BYTES } from '../../platform/images/photo-format.ts';

/** Photos, sound and QuickTime use the same container, under other major brands. */
const MP4_BRAND = /^(iso[m\d]|mp4[12]|avc1|dash|M4V |MSNV|XAVC)/;

/** Tells a video that browsers play from its first bytes. */
export function detectVideoType(source: Buffer): BrandFile['type'] | undefined {
  const start = source.toString('latin1', 0, SIGNATURE_BYTES);
  if (start.startsWith('\x1a\x45\xdf\xa3') && start.includes('webm')) return 'video/webm';
  const isMp4 = start.startsWith('ftyp', 4) && MP4_BRAND.test(start.slice(8));
  return isMp4 && !detectPhotoFormat(source) ? 'video/mp4' : undefined;
}
