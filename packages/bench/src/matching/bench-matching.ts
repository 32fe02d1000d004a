import { parseArgs } from 'node:util';
import { type Figure, printFigures } from '../figures.ts';
import {
  aboveOnePercent,
  countErrors,
  fewestErrors,
  isStrong,
  rates,
  reachesDesk,
} from './accuracy.ts';
import { isHeldOut, readFebrl } from './febrl.ts';
import { runInMemory } from './in-memory.ts';
import type { Answer, RecordSet } from './record-set.ts';
import { generateRwandanSet } from './rwandan-set.ts';
import { runThroughPortal } from './through-portal.ts';
import { febrlWording, runBaseline, RWANDAN_WORDINGS } from './trigram-baseline.ts';

type Matcher = (set: RecordSet) => Answer[] | Promise<Answer[]>;

/** No weight was set with this seed in view. Try weights on others. */
const PUBLISHED_SEED = 2026;
const RWANDAN_LOST_REPORTS = 1000;

function productFigures(answers: Answer[], withTargets: boolean): Figure[] {
  const { first, accepted, falseAlarms } = rates(answers, isStrong);
  return [
    {
      name: 'The mate comes first',
      value: first,
      unit: '%',
      ...(withTargets && { atLeast: 99.5 }),
    },
    {
      name: 'The mate comes first and is strong',
      value: accepted,
      unit: '%',
      ...(withTargets && { atLeast: 98 }),
    },
    {
      name: 'The mateless get a strong suggestion',
      value: falseAlarms,
      unit: '%',
      ...(withTargets && { atMost: 1 }),
    },
  ];
}

function baselineFigures(answers: Answer[]): Figure[] {
  const { first, accepted } = rates(answers, aboveOnePercent(answers));
  return [
    { name: 'Baseline: the mate comes first', value: first, unit: '%' },
    { name: 'Baseline: and is above all but 1% of the mateless', value: accepted, unit: '%' },
  ];
}

async function benchFebrl(match: Matcher): Promise<boolean> {
  const { EVAL_DATA } = process.env;
  if (!EVAL_DATA) {
    console.log(
      '\nFEBRL 4 was SKIPPED: set EVAL_DATA to a folder with records/febrl4a.csv and febrl4b.csv.',
    );
    return true;
  }
  const set = await readFebrl(EVAL_DATA);
  const answers = await match(set);
  const met = printFigures(`FEBRL 4: ${set.lost.length} lost, ${set.found.length} found`, [
    ...productFigures(answers, true),
    ...baselineFigures(runBaseline(set, febrlWording)),
  ]);
  const heldOut = answers.filter(({ record }) => isHeldOut(record));
  printFigures('Of those, the half that was not used for tuning', productFigures(heldOut, false));
  return met;
}

async function benchRwandan(match: Matcher, seed: number): Promise<boolean> {
  const set = await generateRwandanSet(seed, RWANDAN_LOST_REPORTS);
  const answers = await match(set);
  const errors = countErrors(answers, reachesDesk);
  const baseline = RWANDAN_WORDINGS.map((wording) => runBaseline(set, wording))
    .map((theirs) => ({ answers: theirs, errors: fewestErrors(theirs) }))
    .reduce((best, next) => (next.errors < best.errors ? next : best));

  return printFigures(
    `Rwandan names, seed ${seed}: ${set.lost.length} lost, ${set.found.length} found`,
    [
      { name: 'Errors, accepting possible and strong', value: errors, unit: '' },
      {
        name: 'Baseline: errors, at its best wording and threshold',
        value: baseline.errors,
        unit: '',
      },
      {
        name: 'Errors as a share of the baseline’s',
        value: (100 * errors) / baseline.errors,
        unit: '%',
        atMost: 50,
      },
      ...productFigures(answers, false),
      ...baselineFigures(baseline.answers),
    ],
  );
}

export async function benchMatching(args: string[]): Promise<boolean> {
  const { values } = parseArgs({
    args,
    options: {
      'in-memory': { type: 'boolean', default: false },
      seed: { type: 'string', default: String(PUBLISHED_SEED) },
    },
  });
  const seed = Number(values.seed);
  if (!Number.isInteger(seed)) throw new Error('--seed takes a whole number');

  const match = values['in-memory'] ? runInMemory : runThroughPortal;
  console.log(values['in-memory'] ? 'In memory.' : 'Through a portal. This takes some minutes.');
  return [await benchFebrl(match), await benchRwandan(match, seed)].every(Boolean);
}
