import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { type DocumentReading, readDocument, stopRecogniser } from '@reunion/document-scan/reader';
import { type Card, drawCard, photograph } from '@reunion/testing/documents';
import sharp from 'sharp';
import { type Figure, printFigures, quantile } from '../figures.ts';
import { drawDocumentSet } from './document-set.ts';

/** The reader was tuned on seeds 1 and 2, and never on this one. */
const SEED = '2026';

interface Trial {
  card: Card;
  read: DocumentReading;
  ms: number;
}

/** Search and matching ignore case and accents too. */
function isSame(read: string | undefined, printed: string): boolean {
  return read?.localeCompare(printed, 'en', { sensitivity: 'base' }) === 0;
}

const nameRight = ({ card, read }: Trial): boolean =>
  isSame(read.name, `${card.surname} ${card.givenNames}`);
const numberRight = ({ card, read }: Trial): boolean =>
  read.number === card.number.replaceAll(' ', '');
const bothRight = (trial: Trial): boolean => nameRight(trial) && numberRight(trial);

function kindRight({ card: { layout }, read }: Trial): boolean {
  if (layout === 'passport') return read.kind === 'passport';
  return read.kind === (layout === 'licence' ? 'drivingLicence' : 'nationalId');
}

function figuresOf(trials: Trial[]): Figure[] {
  const share = (name: string, test: (trial: Trial) => boolean, among = trials): Figure => ({
    name,
    value: (100 * among.filter(test).length) / among.length,
    unit: '%',
  });
  const layouts = [...new Set(trials.map(({ card }) => card.layout))];
  return [
    { ...share('Name and number both right', bothRight), atLeast: 90 },
    ...layouts.map((layout) =>
      share(
        `  ${layout}`,
        bothRight,
        trials.filter(({ card }) => card.layout === layout),
      ),
    ),
    {
      ...share('A wrong number offered', (one) => !!one.read.number && !numberRight(one)),
      atMost: 1,
    },
    share('A wrong name offered', (one) => !!one.read.name && !nameRight(one)),
    share('Type right', kindRight),
    share('Place of issue right', ({ card, read }) =>
      isSame(read.placeOfIssue?.replaceAll(' ', ''), card.placeOfIssue.replaceAll(' ', '')),
    ),
    {
      name: 'Time for one photo, median',
      value: quantile(
        trials.map(({ ms }) => ms),
        0.5,
      ),
      unit: 'ms',
    },
  ];
}

async function benchSpecimen(): Promise<boolean> {
  const { EVAL_DATA } = process.env;
  if (!EVAL_DATA) {
    console.log('\nThe specimen passport was skipped: EVAL_DATA is not set.');
    return true;
  }
  const specimen = await readFile(join(EVAL_DATA, 'documents', 'passport-td3.jpg'));
  let right = 0;
  for (const turn of [0, 90, 180, 270]) {
    const { name, number } = await readDocument(await sharp(specimen).rotate(turn).toBuffer());
    if (name === 'ERIKSSON ANNA MARIA' && number === 'L898902C3') right += 1;
  }
  return printFigures('The specimen passport', [
    { name: 'Rotations read right, of four', value: right, unit: '', atLeast: 4 },
  ]);
}

export async function benchDocuments(args: string[]): Promise<boolean> {
  const { values } = parseArgs({
    args,
    options: {
      seed: { type: 'string', default: SEED },
      count: { type: 'string', default: '200' },
      misses: { type: 'boolean' },
    },
  });
  try {
    const trials: Trial[] = [];
    for (const { card, shot } of drawDocumentSet(Number(values.seed), Number(values.count))) {
      const photo = await photograph(await drawCard(card), shot);
      const start = performance.now();
      const trial = { card, read: await readDocument(photo), ms: performance.now() - start };
      if (values.misses && !bothRight(trial)) console.log(trials.length, JSON.stringify(trial));
      trials.push(trial);
    }
    const met = printFigures(
      `${trials.length} generated documents, seed ${values.seed}`,
      figuresOf(trials),
    );
    return (await benchSpecimen()) && met;
  } finally {
    await stopRecogniser();
  }
}
