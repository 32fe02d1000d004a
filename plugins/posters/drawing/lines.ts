import { isMainFont, type Weight } from './fonts.ts';
import { lettersOf, plainText, type Run, runsOf } from './letters.ts';
import type { Typesetter } from './typesetter.ts';

export interface Span {
  text: string;
  bold?: boolean;
}

/** A lead, such as "Wearing:", is set in bold before the text. */
export type Paragraph = string | { lead: string; spans: Span[] };

/** A paragraph, cut at each place where a line may end. A word keeps the spaces after it. */
export interface Words {
  words: Run[][];
  rightToLeft: boolean;
}

export interface Line {
  letters: Run[];
  rightToLeft: boolean;
  /** At size 1. */
  width: number;
  height: number;
}

/** Arabic and the Indian scripts reach further above and below the line. */
const LINE_HEIGHT = { main: 1.22, other: 1.42 };
const LONGEST_WORD = 64;
const ENDS_WORD = /[ \-፡、。，\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]/u;
const CANNOT_START_LINE = /[ ,.、。，！？：；）」ー]/;

export function wordsOf(setter: Typesetter, paragraph: Paragraph, weight: Weight): Words {
  const { lead, spans }: Exclude<Paragraph, string> =
    typeof paragraph === 'string' ? { lead: '', spans: [{ text: paragraph }] } : paragraph;
  const before = lettersOf(setter, [{ text: lead && `${plainText(lead)} `, weight: 'Bold' }]);
  const body = lettersOf(
    setter,
    spans.map(({ text, bold }) => ({ text: plainText(text), weight: bold ? 'Bold' : weight })),
  );

  const words: Run[][] = [];
  for (const letter of [...before.letters, ...body.letters]) {
    const word = words.at(-1);
    const ends = ENDS_WORD.test(word?.at(-1)?.text ?? '') && !CANNOT_START_LINE.test(letter.text);
    if (word && !ends && word.length < LONGEST_WORD) word.push(letter);
    else if (word || letter.text !== ' ') words.push([letter]);
  }
  return { words, rightToLeft: (lead ? before : body).rightToLeft };
}

export function widthOf(setter: Typesetter, letters: Run[]): number {
  return runsOf(letters).reduce((sum, { text, font }) => sum + setter.widthOf(text, font), 0);
}

export function trimEnd(letters: Run[]): Run[] {
  return letters.slice(0, letters.findLastIndex(({ text }) => text !== ' ') + 1);
}

/** The longest start of the letters that is no wider than `width`. */
export function startOf(setter: Typesetter, letters: Run[], width: number): Run[] {
  // Adding up letters spares laying out every start. Kerning is allowed for afterwards.
  let sum = 0;
  const start = letters.filter(
    ({ text, font }, at) => (sum += setter.widthOf(text, font)) <= width || at === 0,
  );
  while (start.length > 1 && widthOf(setter, start) > width) start.pop();
  return start;
}

function* splitWide(setter: Typesetter, words: Run[][], width: number): Iterable<Run[]> {
  for (let word of words) {
    while (widthOf(setter, trimEnd(word)) > width && word.length > 1) {
      const start = startOf(setter, word, width);
      yield start;
      word = word.slice(start.length);
    }
    yield word;
  }
}

/** A word that is wider than a line sticks out of it, unless `splitWords` is set. */
export function* linesOf(
  setter: Typesetter,
  { words, rightToLeft }: Words,
  width: number,
  splitWords: boolean,
): Iterable<Line> {
  let letters: Run[] = [];
  let [inked, pen] = [0, 0];
  const line = (): Line => ({
    letters: trimEnd(letters),
    rightToLeft,
    width: inked,
    height: LINE_HEIGHT[letters.every(({ font }) => isMainFont(font)) ? 'main' : 'other'],
  });

  for (const word of splitWords ? splitWide(setter, words, width) : words) {
    const ink = trimEnd(word);
    const needed = widthOf(setter, ink);
    if (pen > 0 && pen + needed > width) {
      yield line();
      [letters, pen] = [[], 0];
    }
    letters.push(...word);
    inked = pen + needed;
    pen = inked + widthOf(setter, word.slice(ink.length));
  }
  if (letters.length > 0) yield line();
}
