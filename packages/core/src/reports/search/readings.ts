import { issue, phoneSchema } from '@reunion/contracts';
import { invalidField } from '@reunion/contracts/server';
import { isStaff } from '../../model/report.policy.ts';
import type { TenantScope } from '../../platform/context.ts';
import { holderPartOf, lookalikesAsDigits } from '../../platform/spelling.ts';
import { isAroundPlace } from '../places/level-words.ts';
import { canBeLookedUp, numberReadings, type Span, spanOf } from './identifiers.ts';
import {
  canBeInitials,
  codeTerm,
  initialsTerm,
  joinsOf,
  lookupTerm,
  placeWordTerm,
} from './terms.ts';
import { isTitle } from './titles.ts';
import { soundsNear } from './typing-errors.ts';
import {
  beginningsOf,
  compactOf,
  isUnspaced,
  plainWordsOf,
  searchWordsOf,
  wordTerm,
} from './words.ts';

const MAX_WORDS = 20;
const MIN_CODE_PREFIX = 3;
/** In characters. A longer unspaced word is a phrase, and is sought only as it stands. */
const MAX_UNSPACED_NAME = 12;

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

/** What stands before or after a cut in a word. */
export interface Half {
  side: 'head' | 'tail';
  cut: number;
  /** One character is a surname of millions. */
  isTelling: boolean;
}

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
  /** Then it counts only in a person's name. */
  inName?: true;
  /** Then it counts only with the other half of the same cut. */
  half?: Half;
}

/** A word that stops inside cyi or jyi does not sound yet as it will. */
function soundPrefixesOf(word: string): string[] {
  const finished = word.replace(/cy?$/, 'k').replace(/jy?$/, 'g');
  return [...new Set([wordTerm(word), wordTerm(finished)])];
}

function wordReadings({ first, last, text }: Span, asPrefix: boolean): Reading[] {
  const whole = { first, last, terms: [wordTerm(text)] };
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
    { first, last, distance: DISTANCE.sound, terms: [wordTerm(text)] },
    { first, last, distance: DISTANCE.soundPrefix, terms: soundPrefixesOf(text), prefix: true },
  ];
}

/** Nothing shows where the family name ends in 山田太郎, and a report has the two apart. */
function halfReadings({ first, last, text }: Span): Reading[] {
  const heads = beginningsOf(text);
  if (heads.length >= MAX_UNSPACED_NAME) return [];
  return heads.flatMap((head, cut) =>
    (['head', 'tail'] as const).map((side) => {
      const spelling = side === 'head' ? head : text.slice(head.length);
      const half = { side, cut, isTelling: Array.from(spelling).length > 1 };
      return { first, last, distance: DISTANCE.sound, terms: [spelling], spelling, half };
    }),
  );
}

/** A report may lack a title if one of the other words is in its name. Elsewhere it is a word like any. */
function titleReadings(words: string[], ofWords: Reading[]): Reading[] {
  const titles = words.flatMap((word, index) => (isTitle(word) ? index : []));
  // A reading with a spelling finds nothing that the one by sound does not.
  const names = ofWords.filter(
    ({ first, spelling, half }) => !titles.includes(first) && (half || !spelling),
  );
  return titles.flatMap((title) =>
    names.map(({ terms, prefix }) => ({
      first: title,
      last: title,
      distance: DISTANCE.leftOut,
      terms,
      prefix,
      inName: true,
    })),
  );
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
  return [codeTerm(meant), wordTerm(meant)].map((term) => ({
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
function weighWords(words: string[], withNear: boolean, hasHalves: boolean): Word[] {
  const optional = words.every(isAroundPlace) ? words.map(() => false) : words.map(isAroundPlace);
  const needed = optional.filter((isOptional) => !isOptional).length;
  const oneMayLack = withNear && (needed > 1 || hasHalves);
  return words.map((word, index) =>
    optional[index]
      ? { ifMissing: DISTANCE.leftOut, isTelling: false }
      : {
          ifMissing: oneMayLack ? NEAR + word.length : undefined,
          isTelling: !SLIGHT.test(word) && !isTitle(word),
        },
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
  const letters = singles.filter(({ text }) => text.length === 1 && !isUnspaced(text)).slice(1, -1);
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
  const halves = singles.flatMap(halfReadings);
  const ofWords = [
    ...singles.flatMap((word) => wordReadings(word, !letters.includes(word))),
    ...[...joins, ...longNumbers].flatMap(joinReadings),
    ...halves,
  ];
  const initials = words.length > 1 ? singles.flatMap(initialsReadings) : [];

  return {
    words: weighWords(words, near, halves.length > 0),
    readings: [
      ...ofWords,
      ...[...singles, ...joins].map(placeReading),
      ...initials,
      ...[...codes, ...addressesIn(q, words)].flatMap((code) =>
        codeReadings(code, isStaff(viewer)),
      ),
      ...codes.flatMap(slipReadings),
      ...numbers.flatMap((number) => phoneReadings(number, tenant.settings.country)),
      ...lookups,
      ...titleReadings(words, [...ofWords, ...initials]),
    ],
  };
}
