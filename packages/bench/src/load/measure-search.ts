import { bodyOf } from '@reunion/testing';
import { Dice } from '../dice.ts';
import { timesOf } from '../figures.ts';
import type { Site } from './site.ts';

const SEARCHES = 400;
const SCANS = 20;

export interface Search {
  words: string[];
  /** Down to the district. */
  place: string[];
}

/** For people who are there, by a name with one wrong letter. Every other search adds the given name. */
export async function drawSearches({ sql, largest }: Site): Promise<Search[]> {
  const dice = new Dice(4);
  const { rows } = await sql.query<{ first: string; last: string; place: string[] }>(
    `select properties ->> 'firstName' as first, properties ->> 'lastName' as last, place from reports
    where tenant_id = $1 and status = 'open' and length(properties ->> 'lastName') > 4 order by id limit $2`,
    [largest.id, SEARCHES],
  );
  return rows.map(({ first, last, place }, index) => {
    const at = dice.between(1, last.length - 1);
    const mistyped = `${last.slice(0, at)}${last[at] === 'v' ? 'x' : 'v'}${last.slice(at + 1)}`;
    return { words: index % 2 ? [mistyped, first] : [mistyped], place: place.slice(0, 3) };
  });
}

export function pathOf({ words, place }: Search): string {
  return `/reports?${new URLSearchParams({ q: words.join(' '), place: place.join('/') }).toString()}`;
}

/** Through HTTP, as a visitor. The first pass only warms up. */
export async function timeSearches(
  { largest: { visitor } }: Site,
  searches: Search[],
): Promise<number[]> {
  async function search(one: Search): Promise<void> {
    const { items } = bodyOf(await visitor.get(pathOf(one)));
    if (items.length === 0) throw new Error(`Nothing was found for ${one.words.join(' ')}`);
  }
  await timesOf(searches, search);
  return timesOf(searches, search);
}

/** Straight on the database, with the place compared first. It tolerates no error, and so finds nothing. */
export function timeScans({ sql, largest }: Site, searches: Search[]): Promise<number[]> {
  return timesOf(searches.slice(0, SCANS), ({ words, place }) =>
    sql.query(
      `select id from reports where tenant_id = $1 and place ->> 2 = $2
      and properties::text || comment ilike all($3) order by id desc limit 25`,
      [largest.id, place[2], words.map((word) => `%${word}%`)],
    ),
  );
}
