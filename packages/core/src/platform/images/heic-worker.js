// Decodes one HEIC photo and ends. Plain JavaScript, so that the thread needs no loader.

import { parentPort, workerData } from 'node:worker_threads';
import decode from 'heic-decode';

/** @type {{ source: Uint8Array, maxPixels: number }} */
const { source, maxPixels } = workerData;

// Unlike `decode`, this reads only the header.
const [image] = await decode.all({ buffer: source });
if (!image || !('width' in image && 'height' in image)) throw new Error('No image in the file.');

if (Number(image.width) * Number(image.height) > maxPixels) {
  parentPort?.postMessage('too_many_pixels');
} else {
  // libheif has already applied the file's rotation and mirroring.
  const { width, height, data } = await image.decode();
  const transfer = data.buffer instanceof ArrayBuffer ? [data.buffer] : [];
  parentPort?.postMessage({ width, height, data }, transfer);
}
