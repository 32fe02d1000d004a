import { lookalikesAsDigits } from '../../platform/spelling.ts';

const MIN_LENGTH = 8;
const MIN_DIFFERENT_CHARACTERS = 4;
/** How many groups of letters may stand before or after a number's digits, as in `RW DL 204518`. */
const LETTER_GROUPS = 2;
/** Six of a national ID's 16 digits. With more, people born in one year would be neighbours. */
const OPEN_SHARE = 0.4;
const LEAST_OPEN_DIGITS = 3;
const ONLY_LOOKALIKES = /^[oil]+$/;

/** Neighbouring words, written as one. */
export interface Span {
  first: number;
  last: number;
  text: string;
}

/**
 * Whether a compact identifier is long and varied enough for the public to look it up. A shorter
 * one could be guessed, or be a year, a reference or the name of a phone.
 */
export function canBeLookedUp(compact: string): boolean {
  // An O beside a digit may be a zero, but not the one in iPhone.
  const digits = compact.match(/[oil]*\d[\doil]*/g)?.join('').length ?? 0;
  return (
    compact.length >= MIN_LENGTH &&
    digits > compact.length / 2 &&
    new Set(lookalikesAsDigits(compact)).size >= MIN_DIFFERENT_CHARACTERS
  );
}

/**
 * A number's digits with their start, their middle or their end left open. Numbers that differ only
 * in a few digits in a row share one. Other letters are left out, since a search may add any.
 */
export function neighbourhoodsOf(compact: string): string[] {
  const digits = lookalikesAsDigits(compact).replaceAll(/\D/g, '');
  const width = Math.max(LEAST_OPEN_DIGITS, Math.floor(digits.length * OPEN_SHARE));
  const last = digits.length - width;
  return [0, Math.floor(last / 2), last].map(
    (start) => `${digits.slice(0, start)}*${digits.slice(start + width)}`,
  );
}

export function spanOf(words: string[], first: number, last: number): Span {
  return { first, last, text: words.slice(first, last + 1).join('') };
}

/**
 * The ways to read one number out of a search. Each holds every digit that was typed, and every
 * O, I and L next to them, so one search is one guess.
 */
export function numberReadings(words: string[]): Span[] {
  let start = words.findIndex((word) => /\d/.test(word));
  let end = words.findLastIndex((word) => /\d/.test(word));
  if (start < 0) return [];
  while (ONLY_LOOKALIKES.test(words[start - 1] ?? '')) start--;
  while (ONLY_LOOKALIKES.test(words[end + 1] ?? '')) end++;

  const readings: Span[] = [];
  for (let first = Math.max(0, start - LETTER_GROUPS); first <= start; first++) {
    for (let last = end; last < Math.min(words.length, end + LETTER_GROUPS + 1); last++) {
      readings.push(spanOf(words, first, last));
    }
  }
  return readings;
}
