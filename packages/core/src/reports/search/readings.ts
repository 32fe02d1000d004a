import { issue } from '@reunion/contracts';
import { invalidField } from '@reunion/contracts/server';
import { holderPartOf, soundOf } from '../../platform/spelling.ts';
import { canBeLookedUp, numberReadings, type Span, spanOf } from './identifiers.ts';
import { codeTerm, joinsOf, lookupTerm, searchWordsOf } from './terms.ts';
import { soundsNear } from './typing-errors.ts';

const MAX_WORDS = 20;
const MIN_CODE_PREFIX = 3;

/** How far a term is from what was typed. A report's distance is the sum over the words. */
const DISTANCE = { exact: 0, sound: 1, prefix: 2, soundPrefix: 3, typingError: 4 };

/** One way in which the typed words `first` to `last` can be in a report. */
export interface Reading {
  first: number;
  last: number;
  distance: number;
  /** Any one of these. */
  terms: string[];
  /** Then it is the longer terms that begin so. */
  prefix?: true;
  /** How the term must be spelt, or how its spelling must begin. */
  spelling?: string;
}

/** A word that stops inside cyi or jyi does not sound yet as it will. */
function soundPrefixesOf(word: string): string[] {
  const finished = word.replace(/cy?$/, 'k').replace(/jy?$/, 'g');
  return [...new Set([soundOf(word), soundOf(finished)])];
}

function wordReadings({ first, last, text }: Span, asPrefix: boolean): Reading[] {
  const whole = { first, last, terms: [soundOf(text)] };
  const begun = { first, last, terms: soundPrefixesOf(text), prefix: true } as const;
  const prefixes = [
    { ...begun, distance: DISTANCE.prefix, spelling: text },
    { ...begun, distance: DISTANCE.soundPrefix },
  ];
  return [
    { ...whole, distance: DISTANCE.exact, spelling: text },
    { ...whole, distance: DISTANCE.sound },
    ...(asPrefix ? prefixes : []),
    { first, last, distance: DISTANCE.typingError, terms: soundsNear(text) },
  ];
}

function joinReadings({ first, last, text }: Span): Reading[] {
  return [
    { first, last, distance: DISTANCE.sound, terms: [soundOf(text)] },
    { first, last, distance: DISTANCE.soundPrefix, terms: soundPrefixesOf(text), prefix: true },
  ];
}

function codeReadings({ first, last, text }: Span, byStaff: boolean): Reading[] {
  const begun = (start: string, distance: number): Reading[] =>
    byStaff && start.length >= MIN_CODE_PREFIX
      ? [{ first, last, distance, terms: [codeTerm(start)], prefix: true }]
      : [];
  return [
    { first, last, distance: DISTANCE.exact, terms: [codeTerm(text)] },
    ...begun(text, DISTANCE.prefix),
    ...begun(holderPartOf(text) ?? '', DISTANCE.typingError),
  ];
}

export interface Question {
  wordCount: number;
  readings: Reading[];
}

/** Depends on nothing that is stored, so neither does the rank of a report on any other. */
export function readQuestion(q: string, byStaff: boolean): Question {
  const words = searchWordsOf(q);
  if (words.length > MAX_WORDS)
    throw invalidField('q', issue('too_many_words', { max: MAX_WORDS }));

  const singles = words.map((_, index) => spanOf(words, index, index));
  const joins = joinsOf(words);
  const numbers = numberReadings(words);
  // One letter begins a good part of all words, so only the first and the last are initials.
  const letters = singles.filter(({ text }) => text.length === 1).slice(1, -1);
  const longNumbers = numbers.filter(
    ({ first, last }) => first < last && !joins.some((j) => j.first === first && j.last === last),
  );
  const lookups = numbers
    .filter(({ text }) => canBeLookedUp(text))
    .map(({ first, last, text }) => ({
      first,
      last,
      distance: DISTANCE.exact,
      terms: [lookupTerm(text)],
    }));

  return {
    wordCount: words.length,
    readings: [
      ...singles.flatMap((word) => wordReadings(word, !letters.includes(word))),
      ...[...joins, ...longNumbers].flatMap(joinReadings),
      ...[...singles, ...joins, ...longNumbers].flatMap((code) => codeReadings(code, byStaff)),
      ...lookups,
    ],
  };
}
