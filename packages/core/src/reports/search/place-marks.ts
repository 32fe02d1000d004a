// Each term of a report carries a small hash of each of its place's first levels. So the index passes
// over the thousands of namesakes in other places by itself. The filter still has the last word.
import { crc32 } from 'node:zlib';
import { arrayOf, joinSql, type Sql, sql } from '../../platform/db/sql.ts';
import { isWord, placeTerm } from './terms.ts';

export const PLACE_COLUMNS = ['place0', 'place1', 'place2', 'place3', 'place4', 'place5'];

export function placeMark(level: number, name: string | undefined): number | null {
  return name ? crc32(placeTerm(level, name)) % 2 ** 15 : null;
}

type Marks = Record<string, number | null>;

export function placeMarksOf(place: string[]): Marks {
  return Object.fromEntries(
    PLACE_COLUMNS.map((column, level) => [column, placeMark(level, place[level])]),
  );
}

/** Only words have the first mark. That keeps all other terms out of the index by place. */
export function marksOfTerm(term: string, marks: Marks): Marks {
  return isWord(term) ? marks : { ...marks, place0: null };
}

/** The marks that the index by place begins with, as an array, if the place has them all. */
export function districtMarksOf(place: string[]): string | null {
  const marks = [0, 1, 2].map((level) => placeMark(level, place[level]));
  return marks.includes(null) ? null : arrayOf(marks.map(String));
}

function eachMatches(marks: Marks, test: (column: string) => string): Sql {
  const conditions = Object.entries(marks)
    .filter(([, mark]) => mark !== null)
    .map(([column, mark]) => ({ text: test(column), params: [mark] }));
  return joinSql([sql`true`, ...conditions], ' and ');
}

/** Holds for the terms like this one of all reports in the place, and of a few others. */
export function probablyIn(place: string[]): (term: string) => Sql {
  const marks = placeMarksOf(place);
  return (term) => eachMatches(marksOfTerm(term, marks), (column) => `${column} = ?`);
}

/** Also holds for terms from before an upgrade, which have no marks until they are written anew. */
export function possiblyIn(place: string[]): Sql {
  return eachMatches(placeMarksOf(place), (column) => `(${column} = ?) is not false`);
}
