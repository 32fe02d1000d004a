import type { PhotoFormat } from '@reunion/contracts/photo-format';
import sharp from 'sharp';
import type { Raw } from 'sharp';
import { heicToPng } from './heic-to-png.ts';
import { PhotoRejected } from './photo-rejected.ts';

// For the whole process. No photo is worked on twice, so the cache would only hold memory.
sharp.cache(false);

/** Bare pixels. Whatever is encoded from them cannot carry the metadata of the source. */
export interface Bitmap {
  data: Buffer;
  info: Raw;
}

export interface DecodeOptions {
  /** Keeps what is transparent, which otherwise becomes white. */
  transparent?: boolean;
}

/** Upright, 8-bit sRGB pixels, scaled down to fit `maxSide`. For what `inspectPhoto` has passed. */
export async function decodePhoto(
  source: Buffer,
  format: PhotoFormat,
  maxSide: number,
  { transparent = false }: DecodeOptions = {},
): Promise<Bitmap> {
  try {
    const readable = format === 'heic' ? await heicToPng(source, maxSide) : source;
    return await decodeWithSharp(readable, format, maxSide, transparent);
  } catch (error) {
    throw error instanceof PhotoRejected ? error : new PhotoRejected('corrupt', { cause: error });
  }
}

async function decodeWithSharp(
  source: Buffer,
  format: PhotoFormat,
  maxSide: number,
  transparent: boolean,
): Promise<Bitmap> {
  // By default sharp also fails on warnings, which the JPEGs of many phones cause.
  const image = sharp(source, { failOn: 'error', limitInputPixels: false });
  // sharp reads only JPEGs of 8 bits, so the usual upload saves a second look at its header.
  const isDeep = format !== 'jpeg' && (await image.metadata()).space === 'rgb16';

  // Left at 16 bits, a photo with a profile would be converted to P3 instead of sRGB.
  if (isDeep) image.pipelineColourspace('srgb');
  return image
    .autoOrient()
    .resize(maxSide, maxSide, { fit: 'inside', withoutEnlargement: true })
    .flatten(!transparent && { background: 'white' })
    .toColourspace('srgb')
    .raw()
    .toBuffer({ resolveWithObject: true });
}
