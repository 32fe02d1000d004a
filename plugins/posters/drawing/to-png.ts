import sharp from 'sharp';
import { FONTS } from './fonts.ts';
import type { Mark, Sheet } from './sheet.ts';

/** Text goes in as outlines: it needs no font on the machine, and none of it is ever markup. */
function toSvg(mark: Mark): string {
  if (mark.kind === 'shape') return `<path d="${mark.path}" fill="${mark.colour}"/>`;
  if (mark.kind === 'picture') {
    const { x, y, width, height } = mark.area;
    const href = `data:image/${mark.type};base64,${mark.bytes.toString('base64')}`;
    return `<image x="${x}" y="${y}" width="${width}" height="${height}" href="${href}"/>`;
  }

  const { font } = FONTS[mark.weight];
  const { glyphs, positions } = font.layout(mark.text);
  let pen = 0;
  const outlines = glyphs.map((glyph, index) => {
    const { xAdvance = 0, xOffset = 0, yOffset = 0 } = positions[index] ?? {};
    const outline = glyph.path.translate(pen + xOffset, yOffset).toSVG();
    pen += xAdvance;
    return outline;
  });
  const scale = mark.size / font.unitsPerEm;
  const transform = `translate(${mark.x} ${mark.baseline}) scale(${scale} ${-scale})`;
  return `<path transform="${transform}" d="${outlines.join('')}" fill="${mark.colour}"/>`;
}

export function toPng({ width, height, pixelsPerPoint, marks }: Sheet): Promise<Buffer> {
  const [across, down] = [width, height].map((side) => Math.round(side * pixelsPerPoint));
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${across}" height="${down}"
    viewBox="0 0 ${width} ${height}">${marks.map(toSvg).join('')}</svg>`;
  return sharp(Buffer.from(svg))
    .flatten({ background: '#fff' })
    .withDensity(72 * pixelsPerPoint)
    .png()
    .toBuffer();
}
