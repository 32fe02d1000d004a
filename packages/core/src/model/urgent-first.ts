import type { Page, PageQuery } from '@reunion/contracts';
import type { TenantScope } from '../platform/context.ts';
import { type ListPart, paginateAhead } from '../platform/db/paginate-ahead.ts';
import type { SortedWindow } from '../platform/db/paginate-sorted.ts';
import { paginate } from '../platform/db/paginate.ts';
import { runSql } from '../platform/db/run-sql.ts';
import { arrayOf, joinSql, type Sql, sql } from '../platform/db/sql.ts';
import { filterOf } from '../platform/db/text-filter.ts';

/** With a condition that the partial index on urgent reports has too. */
export const IS_URGENT: Sql = sql`(urgent and status in ('pending', 'open') and deleted_at is null)`;

/** The ids of all the reports of urgent cases: also a confirmed match, and duplicates. */
async function findUrgentIds(scope: TenantScope): Promise<string[]> {
  const rows = await runSql<{ id: string }>(
    scope,
    sql`select unnest(array[urgent_case.id]
      || array(select found_id from matches where lost_id = urgent_case.id and state = 'confirmed')
      || array(select id from reports where merged_into_id = urgent_case.id)) as id
    from reports urgent_case where ${IS_URGENT}`,
  );
  return rows.map(({ id }) => id);
}

/** Puts the entries of urgent cases first in a queue. Each of `columns` names a report of an entry. */
export async function urgentFirst<Item>(
  scope: TenantScope,
  query: PageQuery,
  columns: string[],
  list: ListPart<Item>,
): Promise<Page<Item>> {
  const ids = await findUrgentIds(scope);
  const named = columns.map((text) => sql`${{ text, params: [] }} = any(${arrayOf(ids)}::uuid[])`);
  return paginateAhead(query, ids.length > 0 ? joinSql(named, ' or ') : undefined, list);
}

/** A queue of the desk: urgent cases first, and in each part the oldest. */
export function listQueue<Row extends { id: string }>(
  scope: TenantScope,
  query: PageQuery,
  column: string,
  fetchRows: (window: SortedWindow) => Promise<Row[]>,
): Promise<Page<Row>> {
  return urgentFirst(scope, query, [column], (page, among) =>
    paginate(
      page,
      ({ where, ...window }) => fetchRows({ ...window, where: { ...where, ...filterOf(among) } }),
      'oldest',
    ),
  );
}
