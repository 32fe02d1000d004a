import type { PhotoFormat } from '@reunion/contracts/photo-format';
import { callInProcess } from '@reunion/plugin-sdk/thread';
import type { Bitmap, DecodeOptions, decodePhoto } from './decode-photo.ts';
import { PhotoRejected, type PhotoRejection } from './photo-rejected.ts';

/** Far more than the largest allowed photo needs. It stops a file that would never finish. */
const TIMEOUT_MS = 120_000;

export interface DecodeOrder {
  source: Buffer;
  format: PhotoFormat;
  maxSide: number;
  options?: DecodeOptions;
}

/**
 * `decodePhoto` in a process that then ends. glibc would keep what a large decode has freed, once
 * for each of its threads, and HEIC's decoder is synchronous WebAssembly that frees nothing.
 */
export async function decodeApart(
  ...[source, format, maxSide, options]: Parameters<typeof decodePhoto>
): Promise<Bitmap> {
  const order: DecodeOrder = { source, format, maxSide, options };
  const result = await callInProcess<Bitmap | PhotoRejection>(
    'decode',
    import.meta.url,
    order,
    TIMEOUT_MS,
  );
  if (typeof result === 'object') return result;
  throw new PhotoRejected(result ?? 'too_large_to_open');
}
