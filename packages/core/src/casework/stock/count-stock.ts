import { MAX_COUNTED, NO_OFFICE, type StockView } from '@reunion/contracts';
import type { TenantScope } from '../../platform/context.ts';
import { runSql } from '../../platform/db/run-sql.ts';
import { type Sql, sql } from '../../platform/db/sql.ts';
import { STOCK_CHANGE } from '../../reports/custody/stock-tallies.ts';
import { withCategories } from '../../reports/search/read-reports.ts';
import { atOffice, dueFilter } from '../../reports/search/stock-filters.ts';

function stockAt(office: string | undefined): Sql {
  return sql`(select coalesce(sum(${STOCK_CHANGE}), 0)::int from stock_tallies where ${atOffice(office)})`;
}

export async function countStock(scope: TenantScope, office?: string): Promise<StockView> {
  const due = dueFilter(await withCategories(scope)).condition;
  const end = (column: Sql): Sql =>
    office ? sql`coalesce(${column}::text, ${NO_OFFICE}) = ${office}` : sql`true`;
  const [isBoundHere, isFromHere] = [end(sql`to_office_id`), end(sql`from_office_id`)];

  const [counts] = await runSql<StockView>(
    scope,
    sql`select ${stockAt(office)} as "inStock", ${stockAt(NO_OFFICE)} as unplaced,
      (select count(*)::int from (
        select from reports where ${due} and ${atOffice(office)}
        order by occurred_on limit ${MAX_COUNTED}) counted) as due,
      count(*) filter (where received_at is null and ${isBoundHere})::int as incoming,
      coalesce(sum(things) filter (
        where received_at is not null and (${isBoundHere} or ${isFromHere})), 0)::int as missing
    from (select transfer_id as id, count(*) as things from reports
      where transfer_id is not null and in_stock group by 1) outstanding,
      lateral (select * from transfers where id = outstanding.id offset 0) transfer`,
  );
  if (!counts) throw new Error('An aggregate gives one row');
  return counts;
}
