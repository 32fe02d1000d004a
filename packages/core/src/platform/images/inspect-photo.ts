import { BYTES_PER_MEGABYTE, MAX_PHOTO_MEGAPIXELS } from '@reunion/contracts/limits';
import { detectPhotoFormat, type PhotoFormat } from '@reunion/contracts/photo-format';
import sharp, { type Metadata } from 'sharp';
import { MEMORY_BUDGET } from '../fairness/upload-memory.ts';
import { largestCoded } from './heif-boxes.ts';
import { PhotoRejected } from './photo-rejected.ts';

/** The scaled-down pixels, and the encoders that work on them. */
const RESULT_BYTES = 24 * BYTES_PER_MEGABYTE;
/** How many whole rows of a PNG are in the pipeline while it is scaled down. */
const PNG_ROWS_HELD = 1200;
/** JPEG's own limit. A PNG that is millions of rows high takes a minute, however narrow it is. */
const MAX_SIDE = 65_535;
/** Each scan of a progressive JPEG passes over the whole picture, and can be a few bytes long. */
const MAX_SCANNED_PIXELS = 6e9;
const START_OF_SCAN = Buffer.of(0xff, 0xda);

export interface InspectedPhoto {
  format: PhotoFormat;
  /** The most bytes that decoding it holds at once. */
  memory: number;
}

function hasTooManyScans(source: Buffer, pixels: number): boolean {
  let left = MAX_SCANNED_PIXELS / Math.max(pixels, 1_000_000);
  for (let at = 0; (at = source.indexOf(START_OF_SCAN, at) + 1);) if (--left < 0) return true;
  return false;
}

/**
 * What each decoder holds, with factors from its measured peak. A baseline JPEG and a lossy WebP are
 * scaled down as they are read, and hold next to nothing. The others keep every pixel, some twice.
 */
function heldBytes(format: PhotoFormat, header: Metadata, source: Buffer): number {
  const { width, height, channels, hasAlpha, isProgressive } = header;
  const pixels = width * height;
  const sampleBytes = header.depth === 'uchar' ? 1 : 2;
  switch (format) {
    case 'jpeg':
      return isProgressive ? pixels * channels * 2 : 0;
    case 'png':
      return width * channels * sampleBytes * (PNG_ROWS_HELD + (isProgressive ? height : 0));
    case 'webp':
      return hasAlpha || source.includes('VP8L') ? pixels * 5 : 0;
    case 'avif':
      return Math.max(pixels, largestCoded(source).pixels) * (13 + 2 * channels * sampleBytes);
    case 'heic': {
      const coded = largestCoded(source);
      const samples = (coded.hasFullChroma ? 3 : 1.5) + Number(hasAlpha);
      return Math.max(pixels, coded.pixels) * (channels + 2.7 * samples * sampleBytes);
    }
  }
}

/** Judges a photo by its header, and decodes nothing. Throws `PhotoRejected`. */
export async function inspectPhoto(source: Buffer): Promise<InspectedPhoto> {
  const format = detectPhotoFormat(source);
  if (!format) throw new PhotoRejected('not_an_image');

  const header = await sharp(source, { failOn: 'error', limitInputPixels: false })
    .metadata()
    .catch((cause: unknown) => {
      throw new PhotoRejected('corrupt', { cause });
    });
  const { width, height } = header;
  if (width * height > MAX_PHOTO_MEGAPIXELS * 1_000_000) throw new PhotoRejected('too_many_pixels');

  // The decoder's process gets a copy of the file.
  const memory = RESULT_BYTES + 2 * source.length + heldBytes(format, header, source);
  const isSlow =
    Math.max(width, height) > MAX_SIDE ||
    (format === 'jpeg' && header.isProgressive && hasTooManyScans(source, width * height));
  if (memory > MEMORY_BUDGET || isSlow) throw new PhotoRejected('too_large_to_open');
  return { format, memory };
}
