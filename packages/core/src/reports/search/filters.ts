import type { ReportFilters, ReportQuery, ReportStatus, StockFilters } from '@reunion/contracts';
import { LISTED_STATUSES } from '../../model/report.policy.ts';
import { isAmong, type Sql, sql } from '../../platform/db/sql.ts';
import { dayIndex, type Filters } from './filter-index.ts';
import { placeFilters, placeIndexes, type PlaceTest } from './place-filters.ts';
import { propertyFilters } from './property-filters.ts';
import type { ListScope } from './read-reports.ts';
import { stockFiltersOf } from './stock-filters.ts';

/** Those of the index `reports_unlisted`. */
const INDEXED_STATUSES = new Set<ReportStatus>(['pending', 'hidden', 'expired']);

/** All but the words. */
export function filtersOf(
  scope: ListScope,
  query: ReportFilters & StockFilters & Pick<ReportQuery, 'mine'>,
  placeTest: PlaceTest,
): Filters {
  const { category, subject, direction, status, place, from, to, properties = {}, mine } = query;
  const categories = scope.categories.filter(
    (one) => (!category || one.key === category) && (!subject || one.subject === subject),
  );

  const indexedColumns: Sql[] = [];
  if (category ?? subject) indexedColumns.push(isAmong(sql`category_id`, categories));
  if (mine) indexedColumns.push(sql`reporter_id = ${scope.viewer.userId}`);

  const stock = stockFiltersOf(scope, query);
  // A thing is on its shelf whether or not its report is hidden.
  const inAnyStatus = mine || query.due || query.inStock || query.container;

  const others = [...stock.conditions];
  if (status?.every((one) => INDEXED_STATUSES.has(one)))
    indexedColumns.push(sql`status in (${status})`);
  else if (status ?? !inAnyStatus) others.push(sql`status in (${status ?? LISTED_STATUSES})`);
  if (direction) others.push(sql`direction = ${direction}`);
  if (from) others.push(sql`occurred_on >= ${from}`);
  if (to) others.push(sql`occurred_on <= ${to}`);
  const byProperty = propertyFilters(scope, categories, properties);
  others.push(...byProperty.conditions);
  if (place) others.push(...placeFilters(scope, categories, place, placeTest));

  return {
    conditions: [...indexedColumns, ...others],
    indexedColumns: [...indexedColumns, ...stock.indexedColumns],
    indexes: [
      ...stock.indexes,
      // Days come first, since any other index would pass all newer reports on its way to old ones.
      ...((from ?? to) ? [dayIndex(from, to)] : []),
      ...byProperty.indexes,
      ...(place ? placeIndexes(place) : []),
    ],
  };
}
