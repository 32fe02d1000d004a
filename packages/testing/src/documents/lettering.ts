import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { create } from 'fontkit';

export const FONT_FAMILIES = ['arimo', 'tinos', 'roboto-condensed'] as const;
export type FontFamily = (typeof FONT_FAMILIES)[number];

export interface Pen {
  family: FontFamily | 'b612-mono';
  size: number;
  bold?: boolean;
  colour: string;
}

function fontOf({ family, bold }: Pen) {
  const file = `@fontsource/${family}/files/${family}-latin-${bold ? 700 : 400}-normal.woff`;
  const font = create(readFileSync(createRequire(import.meta.url).resolve(file)));
  if (!('layout' in font)) throw new Error(`${file} holds more than one font`);
  return font;
}

/** Text as SVG outlines, so that it looks the same whatever fonts the machine has. */
export function letter(text: string, x: number, y: number, pen: Pen): { svg: string; end: number } {
  const font = fontOf(pen);
  const scale = pen.size / font.unitsPerEm;
  const { glyphs, positions } = font.layout(text);
  let end = x;
  const paths = glyphs.map((glyph, index) => {
    const path = `<path transform="translate(${end} ${y}) scale(${scale} ${-scale})" d="${glyph.path.toSVG()}"/>`;
    end += (positions[index]?.xAdvance ?? 0) * scale;
    return path;
  });
  return { svg: `<g fill="${pen.colour}">${paths.join('')}</g>`, end };
}
