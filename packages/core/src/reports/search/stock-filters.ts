import { addDays, NO_OFFICE, type StockFilters } from '@reunion/contracts';
import { isOnDeskOf } from '../../model/office-desk.ts';
import { todayOf } from '../../platform/context.ts';
import { joinSql, type Sql, sql } from '../../platform/db/sql.ts';
import { dayIndex, type Filters } from './filter-index.ts';
import type { ListScope } from './read-reports.ts';

/** For any table with an `office_id`. Without an office it holds for every row. */
export function atOffice(office: string | undefined): Sql {
  if (!office) return sql`true`;
  return office === NO_OFFICE ? sql`office_id is null` : sql`office_id = ${office}`;
}

/** What is inside something goes with that, and what is on its way is not there to dispose of. */
export function dueFilter(scope: ListScope): { condition: Sql; foundBy: string } {
  const today = todayOf(scope);
  const limits = scope.categories
    .filter(({ subject }) => subject !== 'person')
    .map(({ id, holdDays }) => ({ id, foundBy: addDays(today, -holdDays) }));
  const foundBy = limits.reduce(
    (last, one) => (one.foundBy > last ? one.foundBy : last),
    '1900-01-01',
  );
  const ofCategory = limits.map(
    (one) => sql`category_id = ${one.id} and occurred_on <= ${one.foundBy}`,
  );
  return {
    condition: sql`in_stock and occurred_on <= ${foundBy} and container_id is null and transfer_id is null
      and (${joinSql([sql`false`, ...ofCategory], ' or ')})`,
    foundBy,
  };
}

export function stockFiltersOf(scope: ListScope, query: StockFilters): Filters {
  const { office, desk, inStock, due, container } = query;
  const filters: Filters = { conditions: [], indexedColumns: [], indexes: [] };
  const held = due === undefined ? undefined : dueFilter(scope);

  if (held) filters.conditions.push(due ? held.condition : sql`not (${held.condition})`);
  if (inStock !== undefined) filters.conditions.push(inStock ? sql`in_stock` : sql`not in_stock`);
  if (office) filters.conditions.push(atOffice(office));
  if (desk) filters.conditions.push(isOnDeskOf(desk));
  if (container) filters.conditions.push(sql`container_id = ${container}`);

  if (container) filters.indexedColumns.push(sql`container_id = ${container}`);
  if (due || inStock) {
    // By id alone, the way to what is due would lead past all that is not due yet.
    filters.indexes.push({
      ...dayIndex(undefined, due ? held?.foundBy : undefined),
      table: sql`(select occurred_on as key, id from reports where in_stock and ${atOffice(office)})`,
    });
  } else if (office && office !== NO_OFFICE) filters.indexedColumns.push(atOffice(office));
  return filters;
}
