import { expect, it, vi } from 'vitest';
import { fitText } from './fit-text.ts';
import { FONTS } from './fonts.ts';
import { outlineOf } from './outlines.ts';
import { Typesetter } from './typesetter.ts';

const AREA = { x: 0, y: 0, width: 540, height: 340 };
const ACUTE = '\u0301';
const { font } = FONTS.Regular;

const linesOf = (text, setter = new Typesetter()) =>
  fitText(setter, text, AREA, { sizes: [27, 12] });

const unrepeated = (separator: string): string =>
  Array.from({ length: 1000 }, (_, at) => (at * 7919).toString(36)).join(separator);

it.each([
  ['a pile of accents', 'W'.repeat(150) + ACUTE.repeat(1850)],
  ['a pile with emoji in it', 'W'.repeat(150) + `${ACUTE}🙏`.repeat(600)],
  ['accents on every letter', `X${ACUTE.repeat(9)}`.repeat(500)],
  ['signs of no width', 'W'.repeat(150) + '\u200B\u00AD'.repeat(900)],
  ['one long word', unrepeated('')],
  ['hyphens in place of spaces', unrepeated('-')],
  ['letters that kerning moves apart', 'f)f?'.repeat(1200)],
])('fits %s with work that grows no faster than the text', (_, text) => {
  const layout = vi.spyOn(font, 'layout');

  const lines = linesOf(text);

  const laidOut = layout.mock.calls.reduce((sum, [{ length }]) => sum + length, 0);
  expect(laidOut).toBeLessThan(5 * text.length);
  expect(lines.length).toBeGreaterThan(0);
  for (const line of lines) {
    expect(line.text).not.toMatch(/\p{M}{5}|^\p{M}/u);
    const width = (font.layout(line.text).advanceWidth / font.unitsPerEm) * line.size;
    expect(width).toBeLessThan(AREA.width * 1.01);
  }
});

it('loses no letter of a word that it splits, nor the marks that a language stacks', () => {
  const text = `Ọ̀ṣọ́ Nguyễn ${'Wi'.repeat(100)} end`.normalize('NFC');

  const lines = linesOf(text).map((line) => line.text);

  expect(lines.join('').replaceAll(' ', '')).toBe(text.replaceAll(' ', ''));
});

it.each([
  ['أحمد مصطفى', ['مصطفى', 'أحمد']],
  ['Ahmed أحمد مصطفى Ali', ['Ahmed', 'مصطفى', 'أحمد', 'Ali']],
  ['أحمد John Deng مصطفى', ['مصطفى', 'John Deng', 'أحمد']],
  ['عمره 12 سنة', ['سنة', '12', 'عمره']],
  ['ሰላም Tesfaye 2', ['ሰላም', 'Tesfaye 2']],
  [{ lead: 'Wearing:', spans: [{ text: 'قميص أحمر.' }] }, ['Wearing:', '.', 'أحمر', 'قميص']],
  ['أحمد (علي)', ['(', 'علي', ')', 'أحمد']],
  ['\u202EAline Uwase', ['Aline Uwase']],
])('orders %j from left to right', (text, words) => {
  const [{ runs }] = linesOf(text);

  expect(runs.map((run) => run.text.trim()).filter(Boolean)).toEqual(words);
  expect(runs.map(({ x }) => x)).toEqual(runs.map(({ x }) => x).toSorted((a, b) => a - b));
});

it('starts a right-to-left paragraph on its first line, at the right edge', () => {
  const [first, ...rest] = linesOf(`أحمد ${'في السوق '.repeat(12)}مصطفى`);

  expect(first.runs.at(-1).text).toBe('أحمد');
  expect(rest.at(-1).runs[0].text).toBe('مصطفى');
  expect(linesOf('أحمد')[0].runs[0].x).toBeGreaterThan(AREA.width * 0.8);
});

it('joins Arabic letters from the right, and keeps Arabic digits from the left', () => {
  const glyphsOf = (text) => {
    const [line] = linesOf(text);
    const layout = vi.spyOn(line.runs[0].font, 'layout');
    outlineOf(line);
    return layout.mock.results.at(-1).value.glyphs;
  };
  const idOf = (text) => glyphsOf(text)[0].id;

  // Alone, last, in the middle and first, the same letter has four shapes.
  const [last, middle, first] = glyphsOf('ععع').map(({ id }) => id);
  expect(new Set([idOf('ع'), last, middle, first]).size).toBe(4);
  expect(first).toBe(glyphsOf('عم').at(-1).id);
  expect(glyphsOf('١٢').map(({ id }) => id)).toEqual([idOf('١'), idOf('٢')]);
});

it('leaves a blank for letters that no font has, and names them', () => {
  const setter = new Typesetter();

  const [{ runs }] = linesOf('𝐓𝐚𝐥𝐚 ⵜⴰⵍⴰ 🙏🏿', setter);

  expect(runs.map(({ text }) => text)).toEqual(['Tala ', '________']);
  expect(setter.losses).toEqual({ shortened: [], leftOut: [], unprintable: ['ⵜⴰⵍⴰ'] });
});

it('opens only some of the font files for letters picked from all of them, and says so', () => {
  const setter = new Typesetter();
  const rare = Array.from({ length: 200 }, (_, at) => String.fromCodePoint(0x4e00 + at * 101));

  const fonts = linesOf(rare.join(''), setter).flatMap(({ runs }) => runs.map((run) => run.font));

  expect(new Set(fonts).size).toBeLessThanOrEqual(33);
  expect(setter.losses.unprintable).not.toEqual([]);
});
