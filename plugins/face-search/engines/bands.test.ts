import { expect, it } from 'vitest';
import { bandOf } from './bands.ts';

it.each([
  [0.39, [null, null], 'weak'],
  [0.4, [null, null], 'possible'],
  [0.5, [null, null], 'strong'],
  [0.9, ['blurred', null], 'possible'],
  [0.4, [null, 'small'], 'possible'],
  [0.4, ['blurred', 'small'], 'weak'],
  [0.5, ['blurred', 'dark'], 'possible'],
] as const)('takes %d between faces that are %j for %s', (score, flaws, band) => {
  expect(bandOf({ possible: 0.4, strong: 0.5 }, score, [...flaws])).toBe(band);
});
