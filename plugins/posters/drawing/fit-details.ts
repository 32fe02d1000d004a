import { fitText, type TextStyle, wrap } from './fit-text.ts';
import { plainText } from './letters.ts';
import { type Paragraph, type Span, wordsOf } from './lines.ts';
import type { Area, TextMark } from './sheet.ts';
import type { Typesetter } from './typesetter.ts';

/** Where room is short, the part with the highest rank goes first. */
export interface Part extends Span {
  rank: number;
}

/** A paragraph that can do without some of its parts. */
export interface Detail {
  /** What the preview calls it. */
  name: string;
  lead?: string;
  parts: Part[];
  /** Between the parts of a list. Without one they are prose, where an ellipsis marks each gap. */
  separator?: string;
}

/** Nobody reads more on a wall, and it bounds the work. */
const MAX_CHARACTERS = 1500;

/** The parts that may have a chance, with those that matter most first. */
function candidatesOf(details: Detail[]): Part[] {
  const ranked = details.flatMap(({ parts }) => parts).toSorted((a, b) => a.rank - b.rank);
  let characters = 0;
  const end = ranked.findIndex(
    ({ text }) => (characters += plainText(text).length) > MAX_CHARACTERS,
  );
  return end < 0 ? ranked : ranked.slice(0, end + 1);
}

function paragraphsOf(details: Detail[], keptParts: Part[]): Paragraph[] {
  const kept = new Set(keptParts);
  return details.flatMap(({ lead = '', parts, separator }) => {
    if (!parts.some((part) => kept.has(part))) return [];
    if (separator) {
      const items = parts.filter((part) => kept.has(part)).map(({ text }) => text);
      return { lead, spans: [{ text: items.join(separator) }] };
    }
    const spans = parts.flatMap((part, at): Span[] => {
      if (kept.has(part)) return [part];
      const before = parts[at - 1];
      return !before || kept.has(before) ? [{ text: '… ' }] : [];
    });
    return { lead, spans };
  });
}

/** The height that the details take at this size, up to that of the area. */
export function heightOfDetails(
  setter: Typesetter,
  details: Detail[],
  area: Pick<Area, 'width' | 'height'>,
  size: number,
): number {
  const paragraphs = paragraphsOf(details, candidatesOf(details));
  const words = paragraphs.map((paragraph) => wordsOf(setter, paragraph, 'Regular'));
  const { height, whole } = wrap(setter, words, area, { size, splitWords: true });
  return whole ? height : area.height;
}

/** Sets as many parts as fit at the smallest size. None stays while one that matters more goes. */
export function fitDetails(
  setter: Typesetter,
  details: Detail[],
  area: Area,
  style: TextStyle,
): TextMark[] {
  const candidates = candidatesOf(details);
  function fits(count: number): boolean {
    const words = paragraphsOf(details, candidates.slice(0, count)).map((paragraph) =>
      wordsOf(setter, paragraph, style.weight ?? 'Regular'),
    );
    return wrap(setter, words, area, { size: style.sizes[1], splitWords: true }).whole;
  }

  let [enough, tooMany] = [1, candidates.length];
  if (fits(tooMany)) enough = tooMany;
  while (tooMany - enough > 1) {
    const count = Math.floor((enough + tooMany) / 2);
    if (fits(count)) enough = count;
    else tooMany = count;
  }

  const kept = candidates.slice(0, enough);
  for (const { name, parts } of details) {
    const shown = parts.filter((part) => kept.includes(part)).length;
    if (shown < parts.length) (shown > 0 ? setter.shortened : setter.leftOut).add(name);
  }
  return fitText(setter, paragraphsOf(details, kept), area, style);
}
