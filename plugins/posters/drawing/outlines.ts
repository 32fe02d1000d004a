import type { Path } from 'fontkit';
import type { TextMark } from './sheet.ts';

/** Shapes a line, and gives its letters as one SVG path in the sheet's points. */
export function outlineOf({ runs, baseline, size }: TextMark): string {
  const paths: Path[] = [];
  for (const { text, font, rightToLeft, x } of runs) {
    // Left to itself, fontkit would also turn Arabic digits round.
    const direction = rightToLeft ? 'rtl' : 'ltr';
    const { glyphs, positions } = font.layout(text, [], null, null, direction);
    const scale = size / font.unitsPerEm;
    let pen = 0;
    for (const [index, glyph] of glyphs.entries()) {
      const { xAdvance = 0, xOffset = 0, yOffset = 0 } = positions[index] ?? {};
      const [left, top] = [x + (pen + xOffset) * scale, baseline - yOffset * scale];
      paths.push(glyph.path.transform(scale, 0, 0, -scale, left, top));
      pen += xAdvance;
    }
  }
  return paths.map((path) => path.toSVG()).join('');
}
