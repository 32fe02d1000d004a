// Each term of a report carries a small hash of each of its place's first levels. So the index passes
// over the thousands of namesakes in other places by itself. The filter still has the last word.
import { crc32 } from 'node:zlib';
import { joinSql, type Sql, sql } from '../../platform/db/sql.ts';
import { placeTerm } from './terms.ts';

export const PLACE_COLUMNS = ['place0', 'place1', 'place2', 'place3', 'place4', 'place5'];

export function placeMark(level: number, name: string | undefined): number | null {
  return name ? crc32(placeTerm(level, name)) % 2 ** 15 : null;
}

export function placeMarksOf(place: string[]): Record<string, number | null> {
  return Object.fromEntries(
    PLACE_COLUMNS.map((column, level) => [column, placeMark(level, place[level])]),
  );
}

/** Holds for the terms of all reports in this place, and of a few others. */
export function probablyIn(place: string[]): Sql {
  const conditions = Object.entries(placeMarksOf(place))
    .filter(([, mark]) => mark !== null)
    .map(([column, mark]) => ({ text: `${column} = ?`, params: [mark] }));
  return joinSql([sql`true`, ...conditions], ' and ');
}
