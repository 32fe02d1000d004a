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
import { benchPartnerCost } from './bench-partner-cost.ts';
import { isHeldOut, readFebrl } from './febrl.ts';
import { runInMemory } from './in-memory.ts';
import type { Answer, RecordSet } from './record-set.ts';
import { generateRwandanSet } from './rwandan-set.ts';
import { type Answers, runThroughPortal, startMatchingPortal } from './through-portal.ts';
import { febrlWording, runBaseline, RWANDAN_WORDINGS } from './trigram-baseline.ts';

type Matcher = (slug: string, set: RecordSet) => Answers | Promise<Answers>;

const PARTS = ['accuracy', 'partners', 'cost'];

/** No weight was set with this seed in view. Try weights on others. */
const PUBLISHED_SEED = 2026;
const RWANDAN_LOST_REPORTS = 1000;
const TRIAL_LOST_REPORTS = 40;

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

function printPartnerFigures({ inOnePortal, acrossPartners }: Answers): boolean {
  if (!acrossPartners) return true;
  const [one, two] = [rates(inOnePortal, isStrong), rates(acrossPartners, isStrong)];
  const beside = (name: string, rate: keyof typeof one, atMost?: number): Figure[] => [
    { name, value: two[rate], unit: '%' },
    { name: '  In one portal', value: one[rate], unit: '%' },
    { name: '  The difference', value: Math.abs(two[rate] - one[rate]), unit: 'pt', atMost },
  ];
  return printFigures('The same records, with the found ones at a partner', [
    ...beside('The mate comes first', 'first', 0.5),
    ...beside('The mate comes first and is strong', 'accepted', 0.5),
    ...beside('The mateless get a strong suggestion', 'falseAlarms'),
  ]);
}

async function benchFebrl(match: Matcher, isTrial: boolean): Promise<boolean> {
  const { EVAL_DATA } = process.env;
  if (!EVAL_DATA) {
    console.log(
      '\nFEBRL 4 was SKIPPED: set EVAL_DATA to a folder with records/febrl4a.csv and febrl4b.csv.',
    );
    return true;
  }
  const set = await readFebrl(EVAL_DATA, isTrial ? TRIAL_LOST_REPORTS : undefined);
  const run = await match('febrl', set);
  const answers = run.inOnePortal;
  const met = printFigures(`FEBRL 4: ${set.lost.length} lost, ${set.found.length} found`, [
    ...productFigures(answers, true),
    ...baselineFigures(runBaseline(set, febrlWording)),
  ]);
  const heldOut = answers.filter(({ record }) => isHeldOut(record));
  printFigures('Of those, the half that was not used for tuning', productFigures(heldOut, false));
  return printPartnerFigures(run) && met;
}

async function benchRwandan(match: Matcher, seed: number, isTrial: boolean): Promise<boolean> {
  const set = await generateRwandanSet(seed, isTrial ? TRIAL_LOST_REPORTS : RWANDAN_LOST_REPORTS);
  const run = await match('rwandan', set);
  const answers = run.inOnePortal;
  const errors = countErrors(answers, reachesDesk);
  const baseline = RWANDAN_WORDINGS.map((wording) => runBaseline(set, wording))
    .map((theirs) => ({ answers: theirs, errors: fewestErrors(theirs) }))
    .reduce((best, next) => (next.errors < best.errors ? next : best));

  const met = printFigures(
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
  return printPartnerFigures(run) && met;
}

async function benchAccuracy(match: Matcher, seed: number, isTrial: boolean): Promise<boolean> {
  return [await benchFebrl(match, isTrial), await benchRwandan(match, seed, isTrial)].every(
    Boolean,
  );
}

/** Runs the parts that are named, or else all. `partners` needs the run of `accuracy`, and so has it too. */
export async function benchMatching(args: string[]): Promise<boolean> {
  const { values, positionals: names } = parseArgs({
    args,
    allowPositionals: true,
    options: {
      'in-memory': { type: 'boolean', default: false },
      trial: { type: 'boolean', default: false },
      seed: { type: 'string', default: String(PUBLISHED_SEED) },
    },
  });
  const unknown = names.find((name) => !PARTS.includes(name));
  if (unknown) throw new Error(`"${unknown}" is none of: ${PARTS.join(', ')}`);
  const seed = Number(values.seed);
  if (!Number.isInteger(seed)) throw new Error('--seed takes a whole number');
  const { trial } = values;
  const runs = (part: string): boolean => names.length === 0 || names.includes(part);

  if (trial) console.log('A trial: too small for its figures, or its verdicts, to mean anything.');
  if (values['in-memory']) {
    if (names.some((name) => name !== 'accuracy')) throw new Error('Partners need a database');
    console.log('In memory.');
    return benchAccuracy((_, set) => ({ inOnePortal: runInMemory(set) }), seed, trial);
  }

  console.log('Through a portal. This takes some minutes.');
  let met = true;
  if (runs('accuracy') || runs('partners')) {
    const portal = await startMatchingPortal();
    const match: Matcher = (slug, set) => runThroughPortal(portal, slug, set, runs('partners'));
    met = await benchAccuracy(match, seed, trial).finally(() => portal.stop());
  }
  return runs('cost') ? (await benchPartnerCost(seed, trial)) && met : met;
}
