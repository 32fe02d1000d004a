import { raw } from '@mikro-orm/postgresql';
import type { Sql } from './sql.ts';

const MAX_WORDS = 8;

/** A filter in SQL. MikroORM keeps it until a query uses it, so build one only to run it. */
export function sqlFilter(condition: string, params: unknown[]): Record<string, []> {
  // With no value nothing is compared. A `= true` would keep the planner from joining a subquery.
  return { [raw(`(${condition})`, params)]: [] };
}

/** `sqlFilter` for a part of a statement. */
export function filterOf({ text, params }: Sql): Record<string, []> {
  return sqlFilter(text, params);
}

/** One filter for each word, which must occur in one of the values, whatever its case or accents. */
export function wordFilters(
  text: string,
  values: string[],
  params: unknown[] = [],
): Record<string, []>[] {
  const words = (text.match(/[\p{L}\p{M}\p{N}]+/gu) ?? [text]).slice(0, MAX_WORDS);
  const holdsWord = `strpos(lower(unaccent(concat_ws(' ', ${values.join(', ')}))), lower(unaccent(?))) > 0`;
  return words.map((word) => sqlFilter(holdsWord, [...params, word]));
}
