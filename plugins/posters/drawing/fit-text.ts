import { FONTS } from './fonts.ts';
import type { Area, Mark, Weight } from './sheet.ts';

const LINE_HEIGHT = 1.22;
const SHRINK = 0.94;

export interface TextStyle {
  /** The text is set as large as fits, from the first size down to the second. */
  sizes: [number, number];
  weight?: Weight;
  colour?: string;
  centred?: boolean;
  /** In the middle of the area's height, and not at its top. */
  middle?: boolean;
}

/** A letter that the font lacks becomes a question mark, and an emoji is left out. */
function printable(text: string): string {
  return text
    .normalize('NFC')
    .replaceAll(/[^\S\u00A0]/g, ' ')
    .replaceAll(/[^ -~]/gu, (sign) => {
      if (FONTS.Regular.font.hasGlyphForCodePoint(sign.codePointAt(0) ?? 0)) return sign;
      return /[\p{L}\p{N}]/u.test(sign) ? '?' : '';
    })
    .trim();
}

type Measure = (text: string) => number;

/** Gives widths at size 1. Each size that is tried asks for the same words again. */
function measureIn(weight: Weight): Measure {
  const { font } = FONTS[weight];
  const known = new Map<string, number>();
  return (text) =>
    text.split(/( )/).reduce((sum, word) => {
      const width = known.get(word) ?? font.layout(word).advanceWidth / font.unitsPerEm;
      known.set(word, width);
      return sum + width;
    }, 0);
}

/** Breaks after spaces and hyphens. Stops at `most` lines and one more, which shows that it is too long. */
function wrap(
  paragraphs: string[],
  fits: (line: string) => boolean,
  most: number,
  splitWords: boolean,
): string[] {
  const lines: string[] = [];
  for (const paragraph of paragraphs) {
    const words = paragraph.split(/(?<=[ -])/);
    let line = '';
    for (const word of words) {
      for (const piece of splitWords && !fits(word.trim()) ? Array.from(word) : [word]) {
        if (line && !fits((line + piece).trimEnd())) {
          if (lines.push(line.trimEnd()) > most) return lines;
          line = '';
        }
        line += piece;
      }
    }
    if (line && lines.push(line) > most) return lines;
  }
  return lines;
}

/** Sets paragraphs inside an area. What does not fit at the smallest size is cut, with an ellipsis. */
export function fitText(text: string | string[], area: Area, style: TextStyle): Mark[] {
  const {
    sizes: [largest, smallest],
    weight = 'Regular',
    colour = '#1c1917',
  } = style;
  const paragraphs = [text].flat().map(printable);
  const measure = measureIn(weight);

  let size = largest;
  const fits = (line: string): boolean => measure(line) * size <= area.width;
  const room = (): number => Math.floor(area.height / (size * LINE_HEIGHT));
  let lines = wrap(paragraphs, fits, room(), false);
  while (size > smallest && (lines.length > room() || !lines.every(fits))) {
    size = Math.max(size * SHRINK, smallest);
    lines = wrap(paragraphs, fits, room(), size === smallest);
  }
  if (lines.length > room()) {
    let last = lines[room() - 1] ?? '';
    while (last && !fits(`${last}…`)) last = last.slice(0, -1);
    lines = [...lines.slice(0, room() - 1), `${last.trimEnd()}…`];
  }

  const top = area.y + (style.middle ? (area.height - lines.length * size * LINE_HEIGHT) / 2 : 0);
  return lines.map((line, row) => ({
    kind: 'text',
    text: line,
    x: area.x + (style.centred ? (area.width - measure(line) * size) / 2 : 0),
    baseline: top + size * (row * LINE_HEIGHT + 0.94),
    size,
    weight,
    colour,
  }));
}
