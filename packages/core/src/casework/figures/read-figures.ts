// Only tallies are read, so the cost goes with months, offices and categories, and not with things.
import {
  addMonths,
  type Figures,
  type FiguresQuery,
  type FiguresView,
  issue,
  MAX_FIGURE_MONTHS,
} from '@reunion/contracts';
import { invalidField } from '@reunion/contracts/server';
import type { Category } from '../../model/category.entity.ts';
import { type TenantScope, todayOf } from '../../platform/context.ts';
import { runSql } from '../../platform/db/run-sql.ts';
import { type Sql, sql } from '../../platform/db/sql.ts';
import { type Counts, MEASURES, STOCK_CHANGE } from '../../reports/custody/stock-tallies.ts';
import { withCategories } from '../../reports/search/read-reports.ts';
import { atOffice } from '../../reports/search/stock-filters.ts';

interface Sums extends Counts {
  /** It sums up all the months before the first. */
  earlier: boolean;
  change: number;
}

interface Row extends Sums {
  by: 'month' | 'office' | 'category';
  key: string | null;
}

const SUMS: Sql = sql`sum(${STOCK_CHANGE})::float8 as change, ${{
  text: MEASURES.map((one) => `sum(${one})::float8 as ${one}`).join(),
  params: [],
}}`;

function monthsOf(scope: TenantScope, query: FiguresQuery): string[] {
  const now = todayOf(scope).slice(0, 7);
  const to = query.to && query.to < now ? query.to : now;
  const from = query.from ?? addMonths(to, -11);
  if (from > to) throw invalidField('from', issue('months_reversed'));
  if (addMonths(from, MAX_FIGURE_MONTHS) <= to)
    throw invalidField('from', issue('too_many_months', { max: MAX_FIGURE_MONTHS }));

  const months = [from];
  while (months.at(-1) !== to) months.push(addMonths(from, months.length));
  return months;
}

function figuresOf(rows: Sums[]): Figures {
  const sum = (measure: keyof Counts | 'change', earlier = false): number =>
    rows.reduce((total, row) => total + (row.earlier === earlier ? row[measure] : 0), 0);
  const share = (part: keyof Counts, whole: keyof Counts): number | null =>
    sum(whole) > 0 ? sum(part) / sum(whole) : null;
  const opening = sum('change', true);
  return {
    opening,
    received: sum('received'),
    transferredIn: sum('transferred_in'),
    reinstated: sum('reinstated'),
    returned: sum('returned'),
    disposed: sum('disposed'),
    transferredOut: sum('transferred_out'),
    removed: sum('removed'),
    closing: opening + sum('change'),
    returnRate: share('cohort_returned', 'cohort'),
    daysToReturn: share('return_days', 'timed_returns'),
  };
}

/** An office or a category that held nothing and did nothing has no line. */
function linesOf(rows: Row[], by: Row['by']): [string | null, Figures][] {
  const own = rows.filter((row) => row.by === by);
  return [...new Set(own.map(({ key }) => key))]
    .map((key): [string | null, Figures] => [key, figuresOf(own.filter((row) => row.key === key))])
    .filter(([, figures]) => Object.values(figures).some(Boolean));
}

/** The tallies that a query takes in, with those of the months before. */
async function selectTallies(scope: TenantScope, query: FiguresQuery) {
  const months = monthsOf(scope, query);
  const [from = '', to = ''] = [months[0], months.at(-1)];
  const { categories } = await withCategories(scope);
  const category = categories.find(({ key }) => key === query.category);
  if (query.category && !category) throw invalidField('category', issue('unknown_category'));

  const tallies = sql`(select *, month < ${from} as earlier from stock_tallies
    where month <= ${to} and ${atOffice(query.office)}
      and ${category ? sql`category_id = ${category.id}` : sql`true`}) tallies`;
  return { months, from, to, categories, tallies };
}

export async function readFigures(scope: TenantScope, query: FiguresQuery): Promise<FiguresView> {
  const { months, from, to, categories, tallies } = await selectTallies(scope, query);
  const rows = await runSql<Row>(
    scope,
    sql`select case 0 when grouping(month) then 'month' when grouping(office_id) then 'office'
        else 'category' end as by,
      coalesce(month, office_id::text, category_id::text) as key, earlier, ${SUMS}
    from ${tallies} group by earlier, grouping sets (month, office_id, category_id) order by key`,
  );

  const byMonth = rows.filter(({ by }) => by === 'month');
  const upTo = (month: string): Row[] =>
    byMonth.flatMap((row) =>
      row.key && row.key <= month ? { ...row, earlier: row.key < month } : [],
    );
  return {
    from,
    to,
    total: figuresOf(byMonth),
    months: months.map((month) => ({ month, ...figuresOf(upTo(month)) })),
    offices: linesOf(rows, 'office').map(([officeId, figures]) => ({ officeId, ...figures })),
    categories: linesOf(rows, 'category').map(([id, figures]) => ({
      category: categories.find((one) => one.id === id)?.key ?? '',
      ...figures,
    })),
  };
}

export interface FigureLine {
  month: string;
  officeId: string | null;
  category: Category;
  figures: Figures;
}

/** For each month, a line for each office and category that held or did anything in it. */
export async function readFigureLines(
  scope: TenantScope,
  query: FiguresQuery,
): Promise<Iterable<FigureLine[]>> {
  const { months, categories, tallies } = await selectTallies(scope, query);
  const accounts = await runSql<{
    officeId: string | null;
    categoryId: string;
    sums: (Sums & { month: string })[];
  }>(
    scope,
    sql`select office_id as "officeId", category_id as "categoryId", json_agg(sums) as sums
    from (select office_id, category_id, month, ${SUMS} from ${tallies} group by 1, 2, 3) sums
    group by 1, 2
    order by (select name from offices where id = office_id), (select key from categories where id = category_id)`,
  );

  function* lines(): Iterable<FigureLine[]> {
    for (const month of months) {
      yield accounts.flatMap(({ officeId, categoryId, sums }) => {
        const category = categories.find(({ id }) => id === categoryId);
        const figures = figuresOf(
          sums.flatMap((row) => (row.month <= month ? { ...row, earlier: row.month < month } : [])),
        );
        return category && Object.values(figures).some(Boolean)
          ? { month, officeId, category, figures }
          : [];
      });
    }
  }
  return lines();
}
