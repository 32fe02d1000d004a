import sharp, { type Sharp } from 'sharp';
import { outlineOf } from './outlines.ts';
import type { Mark, Sheet } from './sheet.ts';

/** Sharp on a phone, and light on a slow line. */
const PREVIEW_WIDTH = 900;

/** Text goes in as outlines: it needs no font on the machine, and none of it is ever markup. */
function toSvg(mark: Mark): string {
  if (mark.kind !== 'picture') {
    return `<path d="${mark.kind === 'text' ? outlineOf(mark) : mark.path}" fill="${mark.colour}"/>`;
  }
  const { x, y, width, height } = mark.area;
  const href = `data:image/${mark.type};base64,${mark.bytes.toString('base64')}`;
  return `<image x="${x}" y="${y}" width="${width}" height="${height}" href="${href}"/>`;
}

function toPicture({ width, height, marks }: Sheet, pixelsPerPoint: number): Sharp {
  const [across, down] = [width, height].map((side) => Math.round(side * pixelsPerPoint));
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${across}" height="${down}"
    viewBox="0 0 ${width} ${height}">${marks.map(toSvg).join('')}</svg>`;
  return sharp(Buffer.from(svg)).flatten({ background: '#fff' });
}

export function toPng(sheet: Sheet): Promise<Buffer> {
  const { pixelsPerPoint } = sheet;
  return toPicture(sheet, pixelsPerPoint)
    .withDensity(72 * pixelsPerPoint)
    .png()
    .toBuffer();
}

export function toPreview(sheet: Sheet): Promise<Buffer> {
  return toPicture(sheet, PREVIEW_WIDTH / sheet.width)
    .jpeg({ quality: 70 })
    .toBuffer();
}
