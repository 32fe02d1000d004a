import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { crc32, deflateSync } from 'node:zlib';
import sharp from 'sharp';
import { z } from 'zod';
import { PhotoRejected } from './photo-rejected.ts';

/** Far more than the largest allowed photo needs. It stops a file that would never finish. */
const DECODE_TIMEOUT_MS = 120_000;
const LONG_BOX_HEADER_BYTES = 16;
const PNG_HEADER_BYTES = 33;

const decodedImage = z.object({
  width: z.number(),
  height: z.number(),
  data: z.instanceof(Uint8ClampedArray),
});

/** Turns HEIC, which prebuilt sharp cannot decode, into an upright PNG with the same colours. */
export async function heicToPng(
  source: Buffer,
  limits: { maxPixels: number; maxSide: number },
): Promise<Buffer> {
  if (isCutShort(source)) throw new PhotoRejected('corrupt');

  const { width, height, data } = await decodeInWorker(source, limits.maxPixels);
  const png = await sharp(data, { raw: { width, height, channels: 4 } })
    .resize(limits.maxSide, limits.maxSide, { fit: 'inside', withoutEnlargement: true })
    .png({ compressionLevel: 0 })
    .toBuffer();

  // iPhones shoot in Display P3, and the decoder does not hand over the profile. sharp can read it.
  const profile = await sharp(source)
    .metadata()
    .then(({ icc }) => icc)
    .catch(() => undefined);
  return profile ? withColourProfile(png, profile) : png;
}

/** Whether the box of image data runs past the end. libheif would leave the missing tiles blank. */
function isCutShort(source: Buffer): boolean {
  for (let start = 0; start + LONG_BOX_HEADER_BYTES <= source.length;) {
    const shortSize = source.readUInt32BE(start);
    const size = shortSize === 1 ? Number(source.readBigUInt64BE(start + 8)) : shortSize;
    // Size 0 means "up to the end of the file". Other sizes below a header's length are not boxes.
    if (size < 8) return false;
    const type = source.toString('latin1', start + 4, start + 8);
    start += size;
    if (type === 'mdat' && start > source.length) return true;
  }
  return false;
}

/** The decoder is synchronous WebAssembly, whose memory is given back only when its thread ends. */
async function decodeInWorker(
  source: Buffer,
  maxPixels: number,
): Promise<z.infer<typeof decodedImage>> {
  const worker = new Worker(new URL('heic-worker.js', import.meta.url), {
    workerData: { source, maxPixels },
    execArgv: [],
    // libheif prints its complaints, which would land in the middle of the JSON log.
    stdout: true,
    stderr: true,
  });
  try {
    const signal = AbortSignal.timeout(DECODE_TIMEOUT_MS);
    const [result] = await once(worker, 'message', { signal });
    if (result === 'too_many_pixels') throw new PhotoRejected('too_many_pixels');
    return decodedImage.parse(result);
  } finally {
    await worker.terminate();
  }
}

/** Labels the pixels with a profile. sharp itself can only convert them to one. */
function withColourProfile(png: Buffer, profile: Buffer): Buffer {
  const typeAndData = Buffer.concat([Buffer.from('iCCPicc\0\0'), deflateSync(profile)]);
  return Buffer.concat([
    png.subarray(0, PNG_HEADER_BYTES),
    uint32(typeAndData.length - 4),
    typeAndData,
    uint32(crc32(typeAndData)),
    png.subarray(PNG_HEADER_BYTES),
  ]);
}

function uint32(value: number): Buffer {
  const bytes = Buffer.alloc(4);
  bytes.writeUInt32BE(value);
  return bytes;
}
