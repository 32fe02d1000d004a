import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { bodyOf } from '@reunion/testing';
import { type Figure, printFigures, quantile, timed } from '../figures.ts';
import { drawSearches, pathOf, type Search } from './measure-search.ts';
import { seedReports } from './seed-reports.ts';
import { settleDatabase, type Site, withSite } from './site.ts';
import { withoutTermIndexes } from './without-indexes.ts';

const ROUNDS = 3;

interface Build {
  withSite: typeof withSite;
  seedReports: typeof seedReports;
}

/** Only a checkout's own benchmark knows its schema and its terms. Both draw the same names and places. */
async function loadBuild(checkout: string): Promise<Build> {
  const urlOf = (file: string): string =>
    pathToFileURL(join(checkout, 'packages/bench/src/load', file)).href;
  return { ...(await import(urlOf('site.ts'))), ...(await import(urlOf('seed-reports.ts'))) };
}

async function fill(build: Build, site: Site, reports: number): Promise<void> {
  await site.worker.stop();
  await withoutTermIndexes(site.sql, () => build.seedReports(site, 0, reports));
  await settleDatabase(site);
}

function timeSearch({ largest }: Site, search: Search): Promise<number> {
  return timed(async () => {
    const { items } = bodyOf(await largest.visitor.get(pathOf(search)));
    if (items.length === 0) throw new Error(`Nothing was found for ${search.words.join(' ')}`);
  });
}

interface Turn {
  search: Search;
  ours: number;
  theirs: number;
}

/** The builds take turns at every request, and at going first, so that a busy machine slows both alike. */
async function takeTurns(
  ours: Site,
  theirs: Site,
  searches: Search[],
  round: number,
): Promise<Turn[]> {
  const turns: Turn[] = [];
  for (const [index, search] of searches.entries()) {
    const turn = { search, ours: 0, theirs: 0 };
    const sides = ['ours', 'theirs'] as const;
    for (const side of (index + round) % 2 ? sides : sides.toReversed()) {
      turn[side] = await timeSearch({ ours, theirs }[side], search);
    }
    turns.push(turn);
  }
  return turns;
}

function figuresOf(name: string, turns: Turn[], share: number, atMost?: number): Figure[] {
  const at = (side: 'ours' | 'theirs'): number =>
    quantile(
      turns.map((turn) => turn[side]),
      share,
    );
  return [
    { name: `${name}, this build`, value: at('ours'), unit: 'ms' },
    { name: `${name}, the other`, value: at('theirs'), unit: 'ms' },
    {
      name: 'The one against the other',
      value: (100 * at('ours')) / at('theirs'),
      unit: '%',
      atMost,
    },
  ];
}

async function megabytesOf({ sql }: Site): Promise<number> {
  const { rows } = await sql.query<{ bytes: string }>(
    'select pg_database_size(current_database()) as bytes',
  );
  return Number(rows[0]?.bytes) / 1e6;
}

async function compareSites(ours: Site, theirs: Site): Promise<boolean> {
  const searches = await drawSearches(ours);
  const turns: Turn[] = [];
  // The first round only warms up.
  await takeTurns(ours, theirs, searches, 0);
  for (let round = 1; round <= ROUNDS; round++) {
    turns.push(...(await takeTurns(ours, theirs, searches, round)));
  }
  const ofLength = (length: number): Turn[] =>
    turns.filter(({ search }) => search.words.length === length);
  return printFigures('Search with a typing error and a place', [
    ...figuresOf('Median', turns, 0.5, 100),
    ...figuresOf('p95', turns, 0.95, 100),
    ...figuresOf('Median of one word', ofLength(1), 0.5),
    ...figuresOf('Median of two words', ofLength(2), 0.5),
    { name: 'The database, this build', value: await megabytesOf(ours), unit: 'MB' },
    { name: 'The database, the other', value: await megabytesOf(theirs), unit: 'MB' },
  ]);
}

/** Against another checkout, which must be built. Each has its own database on `server`. */
export async function compareSearch(
  server: string,
  checkout: string,
  reports: number,
): Promise<boolean> {
  const other = await loadBuild(checkout);
  return withSite(server, (ours) =>
    other.withSite(server, async (theirs) => {
      console.log(`Seeding ${reports} reports for each build…`);
      await Promise.all([
        fill({ withSite, seedReports }, ours, reports),
        fill(other, theirs, reports),
      ]);
      return compareSites(ours, theirs);
    }),
  );
}
