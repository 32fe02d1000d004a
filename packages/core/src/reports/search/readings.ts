import { issue, phoneSchema } from '@reunion/contracts';
import { invalidField } from '@reunion/contracts/server';
import { isStaff } from '../../model/report.policy.ts';
import type { TenantScope } from '../../platform/context.ts';
import { holderPartOf, lookalikesAsDigits, soundOf } from '../../platform/spelling.ts';
import { canBeLookedUp, numberReadings, type Span, spanOf } from './identifiers.ts';
import { optionalAmong } from './optional-words.ts';
import {
  canBeInitials,
  codeTerm,
  initialsTerm,
  joinsOf,
  lookupTerm,
  placeWordTerm,
} from './terms.ts';
import { soundsNear } from './typing-errors.ts';
import { compactOf, plainWordsOf, searchWordsOf } from './words.ts';

const MAX_WORDS = 20;
const MIN_CODE_PREFIX = 3;

/** How far a term is from what was typed. A report's distance is the sum over the words. */
export const DISTANCE = {
  exact: 0,
  sound: 1,
  prefix: 2,
  soundPrefix: 3,
  typingError: 4,
  place: 5,
  leftOut: 6,
};
/** What a missing word adds. A report that has every word is never so far, and one that lacks two is twice as far. */
export const NEAR = 300;
/** An initial or a seat number, which says little by itself. */
const SLIGHT = /^[a-z\d]{1,2}$/;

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

function placeReading({ first, last, text }: Span): Reading {
  return { first, last, distance: DISTANCE.place, terms: [placeWordTerm(text)] };
}

function initialsReadings({ first, last, text }: Span): Reading[] {
  if (!canBeInitials(text)) return [];
  return [{ first, last, distance: DISTANCE.soundPrefix, terms: [initialsTerm(text)] }];
}

function slipReadings({ first, last, text }: Span): Reading[] {
  const meant = lookalikesAsDigits(text);
  if (meant === text) return [];
  return [codeTerm(meant), soundOf(meant)].map((term) => ({
    first,
    last,
    distance: DISTANCE.sound,
    terms: [term],
  }));
}

/** As it is dialled at home, or from abroad, whose plus sign is no part of a word. */
function phoneReadings({ first, last, text }: Span, country: string): Reading[] {
  if (!/^\d{7,}$/.test(text)) return [];
  const phones = [text, `+${text}`].flatMap(
    (form) => phoneSchema(country).safeParse(form).data ?? [],
  );
  const terms = [...new Set(phones)].map((phone) => codeTerm(compactOf(phone)));
  return [{ first, last, distance: DISTANCE.exact, terms }];
}

function addressesIn(q: string, words: string[]): Span[] {
  return Array.from(q.matchAll(/\S+@\S+/g), ({ 0: address, index }) => {
    const first = plainWordsOf(q.slice(0, index)).length;
    return spanOf(words, first, first + plainWordsOf(address).length - 1);
  }).filter(({ text }) => text !== '');
}

export interface Word {
  /** Its distance in a report that lacks it, if such a report can be listed. */
  ifMissing: number | undefined;
  /** A near report must have one such word, and not only in its place. */
  isTelling: boolean;
}

/** Of two missing words the longer is the farther. The rarer would let hidden reports move a rank. */
function weighWords(words: string[], withNear: boolean): Word[] {
  const optional = optionalAmong(words);
  const oneMayLack = withNear && optional.filter((isOptional) => !isOptional).length > 1;
  return words.map((word, index) =>
    optional[index]
      ? { ifMissing: DISTANCE.leftOut, isTelling: false }
      : { ifMissing: oneMayLack ? NEAR + word.length : undefined, isTelling: !SLIGHT.test(word) },
  );
}

export interface Question {
  words: Word[];
  readings: Reading[];
}

/** Depends on nothing that is stored, so neither does the rank of a report on any other. */
export function readQuestion(
  { viewer, tenant }: TenantScope,
  q: string,
  { near = false } = {},
): Question {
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

  const codes = [...singles, ...joins, ...longNumbers];

  return {
    words: weighWords(words, near),
    readings: [
      ...singles.flatMap((word) => wordReadings(word, !letters.includes(word))),
      ...[...joins, ...longNumbers].flatMap(joinReadings),
      ...[...singles, ...joins].map(placeReading),
      ...(words.length > 1 ? singles.flatMap(initialsReadings) : []),
      ...[...codes, ...addressesIn(q, words)].flatMap((code) =>
        codeReadings(code, isStaff(viewer)),
      ),
      ...codes.flatMap(slipReadings),
      ...numbers.flatMap((number) => phoneReadings(number, tenant.settings.country)),
      ...lookups,
    ],
  };
}
