import type { FilterQuery } from '@mikro-orm/postgresql';
import { issue, type Page, type ReportFilters, type ReportQuery } from '@reunion/contracts';
import { invalidField, Problem } from '@reunion/plugin-sdk/server';
import type { TenantContext } from '../../platform/context.ts';
import { byText, paginateSorted, type SortKey } from '../../platform/db/paginate-sorted.ts';
import { Category } from '../categories/category.entity.ts';
import { placeFilters } from '../search/place-filters.ts';
import { propertyFilters } from '../search/property-filters.ts';
import { searchReports, wordsFilter } from '../search/search-reports.ts';
import { findVisibleReports } from './find-reports.ts';
import type { Report } from './report.entity.ts';
import { isStaff, LISTED_STATUSES } from './report.policy.ts';

type Filter = FilterQuery<Report>;

const SORT_KEYS: Record<string, string> = {
  occurredOn: 'to_jsonb(occurred_on)',
  reference: byText('reference'),
  status: byText('status'),
  place: byText('place::text'),
  email: byText(`contact ->> 'email'`),
};

/** All but the words. */
async function filtersOf(
  ctx: TenantContext,
  query: ReportFilters & Pick<ReportQuery, 'mine'>,
): Promise<Filter[]> {
  const { category, subject, direction, status, place, from, to, properties, mine } = query;

  const categories = await ctx.em.find(
    Category,
    { ...(category && { key: category }), ...(subject && { subject }) },
    { orderBy: { key: 'asc' } },
  );
  const filters: Filter[] = [];
  if (category ?? subject) filters.push({ category: categories });
  if (direction) filters.push({ direction });
  if (status ?? !mine) filters.push({ status: status ?? LISTED_STATUSES });
  if (mine) filters.push({ reporterId: ctx.viewer.userId });
  if (from) filters.push({ occurredOn: { $gte: from } });
  if (to) filters.push({ occurredOn: { $lte: to } });
  if (properties) filters.push(...propertyFilters(ctx, categories, properties));
  if (place) filters.push(...placeFilters(ctx, categories, place));

  return filters;
}

function sortKeyOf(sort: string): SortKey | undefined {
  const [column = '', property] = sort.split('.');
  if (!property)
    return SORT_KEYS[column] ? { table: 'reports', sql: SORT_KEYS[column] } : undefined;

  const sql = `case jsonb_typeof(properties -> ?) when 'number' then properties -> ? else ${byText('properties ->> ?')} end`;
  return { table: 'reports', sql, params: [property, property, property] };
}

export async function listReports(ctx: TenantContext, query: ReportQuery): Promise<Page<Report>> {
  const { q, sort, order, mine } = query;
  if (mine && !ctx.viewer.userId) throw new Problem('not_signed_in');
  // An order tells something of every value that it is made from, hidden or not.
  const key = sortKeyOf(sort ?? 'createdAt');
  if (key && !isStaff(ctx.viewer)) throw invalidField('sort', issue('staff_only'));

  if (q && !sort && !order) return searchReports(ctx, q, await filtersOf(ctx, query), query);
  return paginateSorted(ctx.em, query, key, async ({ where, ...window }) => {
    const words = q ? [await wordsFilter(ctx, q)] : [];
    const filters = [where, ...words, ...(await filtersOf(ctx, query))];
    return findVisibleReports(ctx, { $and: filters }, window);
  });
}

/** Whether the viewer's list would hold this report. */
export async function isListed(
  ctx: TenantContext,
  query: ReportFilters,
  id: string,
): Promise<boolean> {
  const words = query.q ? [await wordsFilter(ctx, query.q, id)] : [];
  const filters = [{ id }, ...words, ...(await filtersOf(ctx, query))];
  return (await findVisibleReports(ctx, { $and: filters })).length > 0;
}
