import { expect, it } from 'vitest';
import { measureAccuracy } from './accuracy.ts';

const mate = (score: number, band: string) => ({ isMate: true, score, band });
const other = (score: number, band: string) => ({ isMate: false, score, band });

it('counts as worked out by the definitions', () => {
  const strangers = Array.from({ length: 100 }, (_, rank) => ({
    mated: false,
    candidates: [
      other((rank + 1) / 200, rank === 99 ? 'strong' : rank >= 95 ? 'possible' : 'weak'),
    ],
  }));
  const mated = [
    [mate(0.9, 'strong')],
    // The second-best stranger scores 0.495, and a tie with the threshold is not above it.
    [mate(0.495, 'possible')],
    [other(0.8, 'strong'), mate(0.2, 'weak')],
    [],
  ].map((candidates) => ({ mated: true, candidates }));

  expect(measureAccuracy([...strangers, ...mated])).toEqual({
    rank1: 50,
    rank10: 75,
    foundAtOnePercent: 25,
    strongMated: 25,
    strongNonMated: 1,
    shownMated: 50,
    shownNonMated: 5,
  });
});
