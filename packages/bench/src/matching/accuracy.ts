import type { Answer } from './record-set.ts';

export type Accepts = (first: NonNullable<Answer['first']>) => boolean;

export const isStrong: Accepts = ({ band }) => band === 'strong';
export const reachesDesk: Accepts = ({ band }) => band !== 'weak';

function percentOf(answers: Answer[], test: (answer: Answer) => boolean | undefined): number {
  return (100 * answers.filter(test).length) / answers.length;
}

export function rates(
  answers: Answer[],
  accepts: Accepts,
): Record<'first' | 'accepted' | 'falseAlarms', number> {
  const mated = answers.filter(({ hasMate }) => hasMate);
  const mateless = answers.filter(({ hasMate }) => !hasMate);
  return {
    first: percentOf(mated, ({ first }) => first?.isMate),
    accepted: percentOf(mated, ({ first }) => first?.isMate && accepts(first)),
    falseAlarms: percentOf(mateless, ({ first }) => first && accepts(first)),
  };
}

/** Accepts what lies above the score that all but 1% of the mateless stay at or under. */
export function aboveOnePercent(answers: Answer[]): Accepts {
  const scores = answers
    .flatMap(({ hasMate, first }) => (hasMate ? [] : [first?.score ?? 0]))
    .toSorted((a, b) => b - a);
  const threshold = scores[Math.floor(scores.length / 100)] ?? 0;
  return ({ score = 0 }) => score > threshold;
}

/**
 * A matcher's verdict on a found report is its first suggestion if it accepts that, and otherwise
 * "nobody". An error is a verdict that is not the truth: a mate missed, or someone else named.
 */
export function countErrors(answers: Answer[], accepts: Accepts): number {
  return answers.filter(({ hasMate, first }) => (first && accepts(first) ? !first.isMate : hasMate))
    .length;
}

/** With the threshold that turns out best on these very answers. */
export function fewestErrors(answers: Answer[]): number {
  const thresholds = new Set(answers.map(({ first }) => first?.score ?? 0));
  return Math.min(
    ...[...thresholds].map((least) => countErrors(answers, ({ score = 0 }) => score >= least)),
  );
}
