import { fold } from '../platform/spelling.ts';

function counting(words: string, from: number, step = 1): [string, number][] {
  return words
    .split(' ')
    .flatMap((forms, at) =>
      forms.split('|').map((form): [string, number] => [form, from + at * step]),
    );
}

const VALUES = new Map([
  ...counting('one two three four five six seven eight nine ten eleven twelve', 1),
  ...counting('thirteen fourteen fifteen sixteen seventeen eighteen nineteen', 13),
  ...counting('twenty thirty forty fifty sixty seventy eighty ninety', 20, 10),
  ...counting('un deux trois quatre cinq six sept huit neuf dix onze douze', 1),
  ...counting('treize quatorze quinze seize', 13),
  ...counting('vingt|vingts trente quarante cinquante soixante septante huitante nonante', 20, 10),
  // A Kinyarwanda numeral agrees with its noun.
  ...counting('rimwe|kimwe|imwe bibiri|abiri|ebyiri|kabiri bitatu|atatu|itatu|eshatu', 1),
  ...counting('bine|ane|ine|enye bitanu|atanu|itanu|eshanu bitandatu|atandatu|itandatu', 4),
  ...counting('birindwi|arindwi|irindwi umunani|inani|munani icyenda|cyenda icumi|cumi', 7),
  ['makumyabiri', 20],
  ['ijana', 100],
  ['igihumbi', 1000],
]);

/** These follow what they multiply. */
const SCALES = new Map([
  ...counting('hundred|cent|cents', 100),
  ...counting('k|thousand|mille', 1000),
  ...counting('million|millions', 1_000_000),
]);

/** These come before it, as in "ibihumbi 20". */
const LEADING_SCALES = new Map([
  ['mirongo', 10],
  ['magana', 100],
  ['ibihumbi', 1000],
  ['miliyoni', 1_000_000],
]);

const DIGITS = String.raw`(?:\d{1,3}(?:[\s,.'’]\d{3}(?!\d)){1,4}|\d{1,12})(?:[.,]\d{1,2}(?!\d))?`;
const WORDS = [...VALUES.keys(), ...SCALES.keys(), ...LEADING_SCALES.keys()];
const WORD = String.raw`(?:${WORDS.filter((word) => word !== 'k').join('|')})(?!\p{L})`;
const SCALE = String.raw`(?:${[...SCALES.keys()].join('|')})(?!\p{L})`;
const LEADING = String.raw`(?:ibihumbi|miliyoni)\s?${DIGITS}`;
const JOIN = String.raw`(?:\s(?:and|et|na)\s|\sn['’]|[\s-])`;

/** The source of a pattern for a number in digits or in English, French or Kinyarwanda words. */
export const NUMBER = String.raw`(?:${DIGITS}(?:\s?${SCALE})?|(?:${LEADING}|${WORD})(?:${JOIN}${WORD}){0,9})`;

const TOKEN = new RegExp(String.raw`${DIGITS}|\p{L}+`, 'gu');

function digitsValue(digits: string): number {
  const [, whole = '', fraction = '0'] = /^(.*?)(?:[.,](\d{1,2}))?$/s.exec(digits) ?? [];
  return Number(`${whole.replaceAll(/\D/g, '')}.${fraction}`);
}

function tokenValue(token: string): number {
  return /^\d/.test(token) ? digitsValue(token) : (VALUES.get(token) ?? 0);
}

function leadingValue(tokens: string[]): number {
  const [first, ...rest] = tokens;
  if (first === undefined) return 0;
  const scale = LEADING_SCALES.get(first);
  if (!scale) return tokenValue(first) + leadingValue(rest);

  // In "ibihumbi bibiri na magana atanu" the hundreds are added, and are no thousands.
  const next = rest.findIndex((token, at) => at > 0 && (LEADING_SCALES.get(token) ?? 0) >= 100);
  const end = scale < 1000 ? 1 : next < 0 ? rest.length : next;
  return scale * (leadingValue(rest.slice(0, end)) || 1) + leadingValue(rest.slice(end));
}

/** The value of what `NUMBER` has matched. */
export function numberValue(written: string): number {
  const tokens =
    fold(written)
      .replace(/quatre[ -]vingts?/, 'huitante')
      .match(TOKEN) ?? [];
  if (tokens.some((token) => LEADING_SCALES.has(token))) return leadingValue(tokens);

  let [total, group] = [0, 0];
  for (const token of tokens) {
    const scale = SCALES.get(token);
    if (!scale) group += tokenValue(token);
    else if (scale < 1000) group = (group || 1) * scale;
    else [total, group] = [total + (group || 1) * scale, 0];
  }
  return Math.round((total + group) * 100) / 100;
}
