import { expect, it } from 'vitest';
import {
  aboveOnePercent,
  countErrors,
  fewestErrors,
  isStrong,
  rates,
  reachesDesk,
} from './accuracy.ts';
import { readFebrl } from './febrl.ts';
import { runInMemory } from './in-memory.ts';
import { generateRwandanSet } from './rwandan-set.ts';
import { febrlWording, runBaseline, RWANDAN_WORDINGS } from './trigram-baseline.ts';

const { EVAL_DATA = '' } = process.env;

it('makes at most half the baseline’s errors on Rwandan names', async () => {
  const set = await generateRwandanSet(7, 400);
  const answers = runInMemory(set);
  const baseline = RWANDAN_WORDINGS.map((wording) => fewestErrors(runBaseline(set, wording)));

  expect(countErrors(answers, reachesDesk)).toBeLessThanOrEqual(Math.min(...baseline) / 2);
  expect(rates(answers, isStrong).first).toBeGreaterThan(96);
});

it.skipIf(!EVAL_DATA)('equals the baseline on FEBRL', async () => {
  const set = await readFebrl(EVAL_DATA);
  const baseline = runBaseline(set, febrlWording);
  const { first, accepted, falseAlarms } = rates(runInMemory(set), isStrong);

  expect(rates(baseline, aboveOnePercent(baseline))).toMatchObject({ first: 99.5, accepted: 98.1 });
  expect(first).toBeGreaterThanOrEqual(99.5);
  expect(accepted).toBeGreaterThanOrEqual(98);
  expect(falseAlarms).toBeLessThanOrEqual(1);
});
