import { MAX, NIL } from 'uuid';
import { joinSql, type Sql, sql } from '../../platform/db/sql.ts';
import { LAST_CHARACTER } from './terms.ts';

/** Both ends are in it. */
export interface Range {
  low: Sql;
  high: Sql;
}

/** An index that holds the reports of each of its keys by id. */
interface Index {
  /** Has the columns `key` and `id`. */
  table: Sql;
  /** Beyond all keys. */
  outside: Range;
}

/**
 * The part of an index that holds every report that passes a filter. It may hold others too, hidden
 * ones among them, so the filter and the policy always have the last word.
 */
export interface FilterIndex extends Index {
  ranges: Range[];
  /** Rules out keys in the ranges, by `next.key`. */
  keyFits?: Sql;
  /** Rules out entries, by the index's other columns. */
  entryFits?: Sql;
  /** The ranges may have as many keys as reports. */
  manyKeys?: boolean;
}

export interface Filters {
  /** On rows of `reports`. These alone decide what is listed. */
  conditions: Sql[];
  /** Those of the conditions that an index of `reports` answers. */
  indexedColumns: Sql[];
  /** Of two that are both large, the earlier is the better. */
  indexes: FilterIndex[];
}

export const TERMS: Index = {
  table: sql`(select term as key, report_id as id, * from search_terms)`,
  outside: { low: sql`'' collate "C"`, high: sql`${LAST_CHARACTER} collate "C"` },
};

export function dayIndex(from = '-infinity', to = 'infinity'): FilterIndex {
  return {
    table: sql`(select occurred_on as key, id from reports)`,
    outside: { low: sql`'-infinity'::date`, high: sql`'infinity'::date` },
    ranges: [{ low: sql`${from}::date`, high: sql`${to}::date` }],
  };
}

function rangeTable({ ranges }: FilterIndex): Sql {
  const rows = ranges.map(({ low, high }) => sql`(${low}, ${high})`);
  // Several categories can give the same range.
  return sql`(select distinct * from (values ${joinSql(rows, ', ')}) given (low, high)) ranges`;
}

/** At most `limit` of its ids, in no order. */
export function idsIn(index: FilterIndex, limit: number): Sql {
  return sql`select id from ${rangeTable(index)}, lateral (
    select id from ${index.table} entry where key between low and high order by key limit ${limit}
  ) entries limit ${limit}`;
}

export interface Window {
  order: 'asc' | 'desc';
  /** The id at which the page before ended. */
  after: string;
  limit: number;
}

/**
 * The first ids of each range that `admits` holds for, as `entry.id`. It walks from key to key with
 * the best ids so far, and asks the index only for better ones. So it reads about a page of reports,
 * however many the range has.
 */
export function firstIdsIn(index: FilterIndex, admits: Sql, { order, after, limit }: Window): Sql {
  const { table, outside, keyFits = sql`true`, entryFits = sql`true` } = index;
  const [direction, follows, start, end] =
    order === 'asc' ? [sql`asc`, sql`>`, outside.low, MAX] : [sql`desc`, sql`<`, outside.high, NIL];
  const beatsWorst = (id: Sql): Sql => sql`coalesce(walk.ids[${limit}], ${end}) ${follows} ${id}`;
  const isBetter = sql`entry.id ${follows} ${after} and ${beatsWorst(sql`entry.id`)}`;
  // A step reads one entry of a key. Where keys hold few, it is quicker for the index to read them all.
  const stopsAt = index.manyKeys ? isBetter : sql`true`;

  return sql`select unnest(ids) from ${rangeTable(index)}, lateral (
    with recursive walk (step, key, ids) as (
      select 0, ${start}, '{}'::uuid[]
      union all
      select step + 1, next.key, case when ${beatsWorst(sql`next.id`)} and ${keyFits} then array(
        select unnest(walk.ids) union all (
          select id from ${table} entry
          where entry.key = next.key and ${isBetter} and ${entryFits} and ${admits}
          order by id ${direction} limit ${limit})
        order by 1 ${direction} limit ${limit}) else walk.ids end
      from walk, lateral (
        select key, id from ${table} entry
        where entry.key between low and high and entry.key ${follows} walk.key and ${stopsAt}
        order by key ${direction}, id ${direction} limit 1) next)
    select ids from walk order by step desc limit 1) best`;
}
