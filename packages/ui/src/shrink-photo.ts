/** The server keeps nothing larger. */
const MAX_SIDE = 2048;
const JPEG_QUALITY = 0.88;

async function drawnSmaller(url: string, maxSide: number): Promise<Blob | null> {
  // An image element, unlike a bitmap, is turned upright by every browser.
  const image = new Image();
  await new Promise((resolve, reject) => {
    image.addEventListener('load', resolve);
    image.addEventListener('error', reject);
    image.src = url;
  });

  const scale = Math.min(1, maxSide / Math.max(image.naturalWidth, image.naturalHeight));
  const canvas = document.createElement('canvas');
  canvas.width = Math.round(image.naturalWidth * scale);
  canvas.height = Math.round(image.naturalHeight * scale);
  const context = canvas.getContext('2d');
  if (!context) return null;

  // JPEG would turn what is transparent black.
  context.fillStyle = 'white';
  context.fillRect(0, 0, canvas.width, canvas.height);
  context.imageSmoothingQuality = 'high';
  context.drawImage(image, 0, 0, canvas.width, canvas.height);
  return new Promise((resolve) => canvas.toBlob(resolve, 'image/jpeg', JPEG_QUALITY));
}

/**
 * Gives an upright JPEG without metadata, or the file itself if this browser cannot decode it, as
 * most cannot decode HEIC. Two calls may give different bytes, so keep the result for a retry.
 */
export async function shrinkPhoto(file: File, maxSide = MAX_SIDE): Promise<File> {
  const url = URL.createObjectURL(file);
  const jpeg = await drawnSmaller(url, maxSide).catch(() => null);
  URL.revokeObjectURL(url);
  if (!jpeg) return file;

  const name = `${file.name.replace(/\.\w+$/, '')}.jpg`;
  return new File([jpeg], name, { type: jpeg.type, lastModified: file.lastModified });
}
