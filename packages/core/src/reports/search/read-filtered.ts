import type { ShownReport } from '../../model/report.entity.ts';
import { runSql } from '../../platform/db/run-sql.ts';
import { joinSql, type Sql, sql } from '../../platform/db/sql.ts';
import { type FilterIndex, type Filters, firstIdsIn, idsIn, type Window } from './filter-index.ts';
import { type ListScope, readReports, whereVisible } from './read-reports.ts';

/** Counting stops here. To read this many entries of an index takes a fraction of a millisecond. */
const MANY = 2000;
/** A sort reads every report that passes, and past this many a scan of the table is as quick. */
const MANY_TO_SORT = 20_000;
/** How many pages' worth of reports are tried before a range of values is walked. */
const NEAREST_PAGES = 40;

interface Choice {
  /** None if a column's own index leaves the fewest, which the planner finds by itself. */
  index: FilterIndex | undefined;
  isLarge: boolean;
}

/** The planner cannot choose: its statistics know nothing of one tenant's terms. */
async function chooseIndex(scope: ListScope, filters: Filters, cap: number): Promise<Choice> {
  const counts = [
    ...filters.indexes.map((index) => idsIn(index, cap)),
    ...filters.indexedColumns.map((where) => sql`select from reports where ${where} limit ${cap}`),
  ].map((rows) => sql`(select count(*)::int from (${rows}) counted)`);
  const [row] = await runSql<{ sizes: number[] }>(
    scope,
    sql`select array[${joinSql(counts, ', ')}] as sizes`,
  );
  const sizes = row?.sizes ?? [];
  const least = Math.min(...sizes);
  return { index: filters.indexes[sizes.indexOf(least)], isLarge: least === cap };
}

/** A page by id, found through the index of the filter that leaves the fewest reports. */
export async function readFiltered(
  scope: ListScope,
  filters: Filters,
  window: Window,
): Promise<ShownReport[]> {
  const { conditions, indexes, indexedColumns } = filters;
  const { order, after, limit } = window;
  const [follows, direction] =
    order === 'asc' ? [sql`id > ${after}`, sql`asc`] : [sql`id < ${after}`, sql`desc`];

  const hasChoice = indexes.length > 0 && indexes.length + indexedColumns.length > 1;
  const index = hasChoice ? (await chooseIndex(scope, filters, MANY)).index : indexes[0];
  if (!index) return readReports(scope, [follows, ...conditions], window);

  // A walk visits every key. A range too wide for that is so common that the next reports fill the page.
  if (index.manyKeys) {
    const isNear = sql`id = any(array(
      select id from reports where ${follows} order by id ${direction} limit ${NEAREST_PAGES * limit}))`;
    const near = await readReports(scope, [isNear, ...conditions], window);
    if (near.length === limit) return near;
  }

  const admits = sql`(
    select true from reports where id = entry.id and ${whereVisible(scope, conditions)})`;
  return readReports(scope, [sql`id = any(array(${firstIdsIn(index, admits, window)}))`], window);
}

/** The conditions, with one more that spares a sort the reports that an index rules out. */
export async function narrowForSort(scope: ListScope, filters: Filters): Promise<Sql[]> {
  if (filters.indexes.length === 0) return filters.conditions;

  const { index, isLarge } = await chooseIndex(scope, filters, MANY_TO_SORT);
  if (!index || isLarge) return filters.conditions;
  // Not the cap, which reports that came since the count could pass.
  const ids = idsIn(index, Number.MAX_SAFE_INTEGER);
  return [sql`id = any(array(${ids}))`, ...filters.conditions];
}
