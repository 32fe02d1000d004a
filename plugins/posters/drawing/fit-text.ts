import { FONTS, type Weight } from './fonts.ts';
import { inVisualOrder, runsOf } from './letters.ts';
import {
  type Line,
  linesOf,
  type Paragraph,
  startOf,
  trimEnd,
  type Words,
  wordsOf,
} from './lines.ts';
import type { Area, TextMark } from './sheet.ts';
import type { Typesetter } from './typesetter.ts';

const SHRINK = 0.94;

export interface TextStyle {
  /** The text is set as large as fits, from the first size down to the second. */
  sizes: [number, number];
  weight?: Weight;
  colour?: string;
  centred?: boolean;
  /** In the middle of the area's height, and not at its top. */
  middle?: boolean;
  /** What the preview calls this text if it is cut. Otherwise it quotes what is left. */
  name?: string;
}

/** The lines that the area has room for at this size, and whether they are all. */
export function wrap(
  setter: Typesetter,
  paragraphs: Words[],
  area: Pick<Area, 'width' | 'height'>,
  { size, splitWords }: { size: number; splitWords: boolean },
): { lines: Line[]; height: number; whole: boolean } {
  const lines: Line[] = [];
  const width = area.width / size;
  let height = 0;
  for (const paragraph of paragraphs) {
    for (const line of linesOf(setter, paragraph, width, splitWords)) {
      const tooLow = height + line.height * size > area.height && lines.length > 0;
      if (tooLow) return { lines, height, whole: false };
      lines.push(line);
      height += line.height * size;
    }
  }
  return {
    lines,
    height,
    whole: height <= area.height && lines.every((line) => line.width <= width),
  };
}

function withEllipsis(setter: Typesetter, line: Line, width: number, weight: Weight): Line {
  const { font } = FONTS[weight];
  const start = trimEnd(startOf(setter, line.letters, width - setter.widthOf('…', font)));
  const ellipsis = { text: '…', font, level: line.rightToLeft ? 1 : 0, unprintable: '' };
  return { ...line, letters: [...start, ellipsis] };
}

function markOf(
  setter: Typesetter,
  { letters, rightToLeft }: Line,
  { x, y, width, height }: Area,
  { size, colour = '#1c1917', centred }: TextStyle & { size: number },
): TextMark {
  const runs = runsOf(letters);
  for (const { unprintable } of runs) if (unprintable) setter.unprintable.add(unprintable);

  const spare = runs.reduce((left, run) => left - setter.widthOf(run.text, run.font) * size, width);
  let pen = x + (centred ? spare / 2 : rightToLeft ? spare : 0);
  return {
    kind: 'text',
    text: runs.map((run) => run.unprintable || run.text).join(''),
    runs: inVisualOrder(runs).map(({ text, font, level }) => {
      const left = pen;
      pen += setter.widthOf(text, font) * size;
      return { text, font, rightToLeft: level % 2 === 1, x: left };
    }),
    baseline: y + height / 2 + size * 0.33,
    size,
    colour,
  };
}

/** Sets paragraphs inside an area. What does not fit at the smallest size is cut, with an ellipsis. */
export function fitText(
  setter: Typesetter,
  text: Paragraph | Paragraph[],
  area: Area,
  style: TextStyle,
): TextMark[] {
  const {
    sizes: [largest, smallest],
    weight = 'Regular',
  } = style;
  const paragraphs = [text].flat().map((paragraph) => wordsOf(setter, paragraph, weight));
  const wrapAt = (size: number): ReturnType<typeof wrap> =>
    wrap(setter, paragraphs, area, { size, splitWords: size <= smallest });

  let size = largest;
  let wrapped = wrapAt(size);
  while (!wrapped.whole && size > smallest) {
    size = Math.max(size * SHRINK, smallest);
    wrapped = wrapAt(size);
  }
  const { lines, height, whole } = wrapped;
  const cut = whole ? undefined : lines.pop();
  if (cut) lines.push(withEllipsis(setter, cut, area.width / size, weight));

  let y = area.y + (style.middle ? (area.height - height) / 2 : 0);
  const marks = lines.map((line) => {
    const row = { ...area, y, height: line.height * size };
    y += row.height;
    return markOf(setter, line, row, { ...style, size });
  });
  if (cut) setter.shortened.add(style.name ?? marks.map((mark) => mark.text).join(' '));
  return marks;
}
