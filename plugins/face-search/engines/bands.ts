import type { Appearance } from './appearance.ts';
import type { Bars } from './embedder.ts';

export type Band = 'strong' | 'possible' | 'weak';

/** What a score means, between faces with these flaws. */
export function bandOf(bars: Bars, score: number, flaws: Appearance['flaw'][]): Band {
  const poorFaces = flaws.filter((flaw) => flaw !== null).length;
  if (score >= bars.strong) return poorFaces === 0 ? 'strong' : 'possible';
  // Two poor faces resemble each other by being poor.
  return score >= bars.possible && poorFaces < 2 ? 'possible' : 'weak';
}
