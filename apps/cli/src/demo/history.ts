import { type DemoReport, MEMBERS } from './demo-report.ts';
import type { Depot } from './depots.ts';
import type { Drawing } from './drawings.ts';

export type Thing = Pick<DemoReport, 'category' | 'properties' | 'drawing'>;

export function item(title: string, colour: string, drawing?: Drawing): Thing {
  return { category: 'item', properties: { title, colour }, drawing };
}

export function paper(documentType: string, placeOfIssue: string): Thing {
  return { category: 'document', properties: { documentType, placeOfIssue } };
}

interface History {
  /** Oldest first. */
  things: Thing[];
  places: string[][];
  /** Which depot takes in what is found at each of the places. */
  depots?: Depot[];
  shelves: string[];
  /** What finders and owners write. */
  comments: Record<DemoReport['direction'], string[]>;
}

const [FIRST_DAY, LAST_DAY] = [110, 7];

/** What becomes of each thing, in turn. */
const STORIES = [
  'matched',
  'collected',
  'claimed',
  'kept',
  'collected',
  'matched',
  'missed',
] as const;

function inTurn<Value>(values: readonly Value[], turn: number): Value {
  const value = values[turn % values.length];
  if (value === undefined) throw new Error('There is nothing to choose from');
  return value;
}

function tell(thing: Thing, turn: number, history: History): DemoReport[] {
  const { things, places, depots, shelves, comments } = history;
  // The portal gets busier as it becomes known.
  const daysAgo = Math.round(LAST_DAY + (FIRST_DAY - LAST_DAY) * (1 - turn / things.length) ** 2.4);
  const owner = turn % 13 === 12 ? 'user' : inTurn(MEMBERS, turn);
  const name = owner === 'user' ? 'Demo User' : `${owner} Demo`;
  const named = thing.category === 'document' && { nameOnDocument: name };
  const report = (direction: DemoReport['direction']): DemoReport => ({
    ...thing,
    properties: { ...thing.properties, ...named },
    direction,
    daysAgo,
    place: inTurn(places, turn),
    comment: inTurn(comments[direction], turn),
  });
  const lost: DemoReport = { ...report('lost'), by: owner };
  const office = depots && inTurn(depots, turn);
  const found: DemoReport = { ...report('found'), by: office, keptAt: inTurn(shelves, turn) };
  const returned = { daysAgo: daysAgo - inTurn([2, 1, 5, 3, 6], turn), to: owner, office } as const;
  const proof = 'I can describe a mark that the report does not mention.';

  return {
    kept: [found],
    missed: [lost],
    collected: [{ ...found, returned }],
    claimed: [{ ...found, returned: { ...returned, proof } }],
    matched: [
      { ...lost, drawing: undefined, daysAgo: daysAgo + inTurn([1, 2, 0], turn) },
      { ...found, matchesPrevious: true, returned },
    ],
  }[inTurn(STORIES, turn)];
}

/** Some months of everyday cases, most of which have ended. */
export function historyOf(history: History): DemoReport[] {
  return history.things.flatMap((thing, turn) => tell(thing, turn, history));
}
