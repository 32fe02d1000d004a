import {
  issue,
  type Page,
  type PageQuery,
  type ReportFilters,
  type ReportQuery,
  stockFilters,
} from '@reunion/contracts';
import { invalidField, Problem } from '@reunion/contracts/server';
import { Category } from '../../model/category.entity.ts';
import { findVisibleReports } from '../../model/find-reports.ts';
import type { ShownReport } from '../../model/report.entity.ts';
import { isStaff } from '../../model/report.policy.ts';
import { urgentFirst } from '../../model/urgent-first.ts';
import { type TenantContext, type TenantScope, transaction } from '../../platform/context.ts';
import { byText, paginateSorted, type SortKey } from '../../platform/db/paginate-sorted.ts';
import { paginate } from '../../platform/db/paginate.ts';
import { runSql } from '../../platform/db/run-sql.ts';
import { type Sql, sql } from '../../platform/db/sql.ts';
import { filterOf } from '../../platform/db/text-filter.ts';
import { AGE_SORT_KEY } from './age-filters.ts';
import type { Filters } from './filter-index.ts';
import { filtersOf } from './filters.ts';
import { joinEachLevel, testEachReport } from './place-filters.ts';
import { narrowForSort, readFiltered } from './read-filtered.ts';
import { type ListScope, whereVisible, withCategories } from './read-reports.ts';
import { type ListedReport, searchReports, wordsFilter } from './search-reports.ts';

const SORT_KEYS: Record<string, string> = {
  occurredOn: 'to_jsonb(occurred_on)',
  reference: byText('reference'),
  status: byText('status'),
  place: byText('place::text'),
  email: byText(`contact ->> 'email'`),
};

function sortKeyOf(sort: string): SortKey | undefined {
  const [column = '', property] = sort.split('.');
  if (!property)
    return SORT_KEYS[column] ? { table: 'reports', sql: SORT_KEYS[column] } : undefined;

  const stored = property === 'dateOfBirth' ? `ltrim(properties ->> ?, '~')` : 'properties ->> ?';
  const asText = { text: byText(stored), params: [property] };
  const { text, params } = sql`case jsonb_typeof(properties -> ${property})
    when 'number' then properties -> ${property}
    else ${property === 'age' ? sql`coalesce(${AGE_SORT_KEY}, ${asText})` : asText} end`;
  return { table: 'reports', sql: text, params };
}

function listSorted(
  scope: ListScope,
  query: ReportQuery,
  key: SortKey,
  filters: Sql[],
): Promise<Page<ShownReport>> {
  return transaction(scope, (ctx) =>
    paginateSorted(ctx.em, query, key, ({ where, ...window }) => {
      const conditions = filters.map(filterOf);
      return findVisibleReports(ctx, { $and: [where, ...conditions] }, window);
    }),
  );
}

function listById(
  scope: ListScope,
  page: PageQuery,
  filters: Filters,
  first: 'oldest' | 'newest',
): Promise<Page<ShownReport>> {
  return paginate(
    page,
    ({ where: { id }, orderBy, limit }) => {
      const after = '$lt' in id ? id.$lt : id.$gt;
      return readFiltered(scope, filters, { order: orderBy.id, after, limit });
    },
    first,
  );
}

/** Call it outside a transaction. */
export async function listReports(
  reader: TenantScope,
  query: ReportQuery,
): Promise<Page<ListedReport>> {
  const { q, sort, order, mine } = query;
  if (mine && !reader.viewer.userId) throw new Problem('not_signed_in');
  // An order tells something of every value that it is made from, hidden or not.
  const key = sortKeyOf(sort ?? 'createdAt');
  if (key && !isStaff(reader.viewer)) throw invalidField('sort', issue('staff_only'));
  const forStaff = stockFilters.keyof().options.find((name) => query[name] !== undefined);
  if (forStaff && !isStaff(reader.viewer)) throw invalidField(forStaff, issue('staff_only'));

  if (q && !sort && !order) return searchReports(reader, q, query);

  const scope = await withCategories(reader);
  const filters = filtersOf(scope, query, q || key ? joinEachLevel : testEachReport);
  if (q) {
    filters.conditions.push(await wordsFilter(scope, q));
    // The words are joined as a whole, which a walk would repeat for each report.
    filters.indexes = [];
  }
  if (key) return listSorted(scope, query, key, await narrowForSort(scope, filters));

  const first = order === 'asc' ? 'oldest' : 'newest';
  const isReviewQueue = isStaff(reader.viewer) && !q && !sort && query.status?.join() === 'pending';
  if (!isReviewQueue) return listById(scope, query, filters, first);
  return urgentFirst(scope, query, ['id'], (page, among) =>
    listById(scope, page, { ...filters, conditions: [...filters.conditions, among] }, first),
  );
}

/** Whether the viewer's list would hold this report. */
export async function isListed(
  ctx: TenantContext,
  query: ReportFilters,
  id: string,
): Promise<boolean> {
  const scope = { ...ctx, categories: await ctx.em.findAll(Category, { orderBy: { key: 'asc' } }) };
  const words = query.q ? [await wordsFilter(scope, query.q, id)] : [];
  const { conditions } = filtersOf(scope, query, testEachReport);
  const filters = [sql`id = ${id}`, ...words, ...conditions];
  return (
    (await runSql(ctx, sql`select id from reports where ${whereVisible(scope, filters)}`)).length >
    0
  );
}
