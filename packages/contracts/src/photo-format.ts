export type PhotoFormat = 'jpeg' | 'png' | 'webp' | 'avif' | 'heic';

const AVIF_BRANDS = ['avif', 'avis'];
const HEIC_BRANDS = ['heic', 'heix', 'hevc', 'hevx'];
export const SIGNATURE_BYTES = 256;

/** Tells the format from the first bytes, so that no other kind of file reaches a decoder. */
export function detectPhotoFormat(source: Uint8Array): PhotoFormat | undefined {
  const start = String.fromCodePoint(...source.subarray(0, SIGNATURE_BYTES));
  if (start.startsWith('\xff\xd8\xff')) return 'jpeg';
  if (start.startsWith('\x89PNG\r\n\x1a\n')) return 'png';
  if (start.startsWith('RIFF') && start.startsWith('WEBP', 8)) return 'webp';
  if (!start.startsWith('ftyp', 4)) return undefined;

  // Videos use the same container. Its first box lists the brands that the file conforms to.
  const boxLength = new DataView(source.buffer, source.byteOffset).getUint32(0);
  const brands = start.slice(8, boxLength).match(/.{4}/gs) ?? [];
  if (brands.some((brand) => AVIF_BRANDS.includes(brand))) return 'avif';
  if (brands.some((brand) => HEIC_BRANDS.includes(brand))) return 'heic';
  return undefined;
}
