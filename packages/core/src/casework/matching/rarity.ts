import { EVERY_REPORT } from './terms.ts';

/** How many reports of one subject have a term. */
export type Counts = (term: string) => number;

/** The two reports that are being compared say nothing about how common their values are. */
export function othersWith(counts: Counts, term: string): number {
  return Math.max(counts(term) - 2, 0);
}

/**
 * The chance that an unrelated report has this term. It is `expected` in an empty portal, and
 * moves to what the portal holds as reports come in.
 */
export function chanceOf(counts: Counts, term: string, expected: number): number {
  return (othersWith(counts, term) + 1) / (othersWith(counts, EVERY_REPORT) + 1 / expected);
}
