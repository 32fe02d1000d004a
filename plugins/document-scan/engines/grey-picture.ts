import sharp from 'sharp';

export interface GreyPicture {
  width: number;
  height: number;
  pixels: Uint8Array;
}

/** The sizes of letters that `ink.ts` looks for are set against this. */
const SIDE = 2048;

export async function decodeGrey(photo: Uint8Array): Promise<GreyPicture> {
  const { data, info } = await sharp(photo)
    .autoOrient()
    .resize(SIDE, SIDE, { fit: 'inside' })
    .flatten({ background: 'white' })
    .greyscale()
    .raw()
    .toBuffer({ resolveWithObject: true });
  return { width: info.width, height: info.height, pixels: data };
}

/** The grey between pixels. Outside the picture it is that of the nearest edge. */
export function greyAt({ width, height, pixels }: GreyPicture, atX: number, atY: number): number {
  const x = Math.min(Math.max(atX, 0), width - 1.001);
  const y = Math.min(Math.max(atY, 0), height - 1.001);
  const corner = Math.floor(y) * width + Math.floor(x);
  const across = (from: number): number =>
    (pixels[from] ?? 0) * (1 - (x % 1)) + (pixels[from + 1] ?? 0) * (x % 1);
  return across(corner) * (1 - (y % 1)) + across(corner + width) * (y % 1);
}

export function blurred({ width, height, pixels }: GreyPicture, sigma: number): Promise<Buffer> {
  return sharp(pixels, { raw: { width, height, channels: 1 } })
    .blur({ sigma, precision: sigma > 2 ? 'approximate' : 'float' })
    .toColourspace('b-w')
    .raw()
    .toBuffer();
}
