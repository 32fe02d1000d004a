import type { FilterQuery } from '@mikro-orm/postgresql';
import { issue, type Page, type ReportQuery } from '@reunion/contracts';
import { invalidField, Problem } from '@reunion/plugin-sdk/server';
import type { TenantContext } from '../../platform/context.ts';
import { byText, paginateSorted, type SortKey } from '../../platform/db/paginate-sorted.ts';
import { sqlFilter, wordFilters } from '../../platform/db/text-filter.ts';
import { Category } from '../categories/category.entity.ts';
import { findVisibleReports } from './find-reports.ts';
import type { Report } from './report.entity.ts';
import {
  isStaff,
  LISTED_STATUSES,
  propertiesVisibleTo,
  publicPlaceDepth,
} from './report.policy.ts';

type Filter = FilterQuery<Report>;

const SORT_KEYS: Record<string, string> = {
  occurredOn: 'to_jsonb(occurred_on)',
  reference: byText('reference'),
  status: byText('status'),
  place: byText('place::text'),
  email: byText(`contact ->> 'email'`),
};

/** Looks only in the values that this viewer may see. */
function wordsFilter(ctx: TenantContext, categories: Category[], text: string): Filter {
  const byCategory = categories.map((category): Filter => {
    const keys = propertiesVisibleTo(ctx.viewer, category)
      .filter(({ searchable }) => searchable)
      .map(({ key }) => key);
    const values = ['reference', 'comment', ...keys.map(() => 'properties ->> ?')];
    return { category, $and: wordFilters(text, values, keys) };
  });
  return { $or: byCategory };
}

function placeFilters(ctx: TenantContext, categories: Category[], path: string): Filter[] {
  const names = path.split('/').map((name) => name.trim());
  const filters: Filter[] = names.flatMap((name, level) =>
    name ? [sqlFilter('lower(unaccent(place ->> ?)) = lower(unaccent(?))', [level, name])] : [],
  );

  // Whether a found person is in the result would tell the part of their place that is for staff.
  if (!isStaff(ctx.viewer) && names.slice(publicPlaceDepth(ctx.tenant.settings)).some(Boolean)) {
    const things = categories.filter(({ subject }) => subject !== 'person');
    const own = ctx.viewer.userId ? [{ reporterId: ctx.viewer.userId }] : [];
    filters.push({ $or: [{ direction: 'lost' }, { category: things }, ...own] });
  }
  return filters;
}

async function filtersOf(ctx: TenantContext, query: ReportQuery): Promise<Filter[]> {
  const { q, category, subject, direction, status, place, from, to, mine } = query;

  const categories = await ctx.em.find(Category, {
    ...(category && { key: category }),
    ...(subject && { subject }),
  });
  const filters: Filter[] = [];
  if (category ?? subject) filters.push({ category: categories });
  if (direction) filters.push({ direction });
  if (status ?? !mine) filters.push({ status: status ?? LISTED_STATUSES });
  if (mine) filters.push({ reporterId: ctx.viewer.userId });
  if (from) filters.push({ occurredOn: { $gte: from } });
  if (to) filters.push({ occurredOn: { $lte: to } });
  if (place) filters.push(...placeFilters(ctx, categories, place));
  if (q) filters.push(wordsFilter(ctx, categories, q));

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
  if (query.mine && !ctx.viewer.userId) throw new Problem('not_signed_in');
  // An order tells something of every value that it is made from, hidden or not.
  const key = sortKeyOf(query.sort ?? 'createdAt');
  if (key && !isStaff(ctx.viewer)) throw invalidField('sort', issue('staff_only'));

  return paginateSorted(ctx.em, query, key, async ({ where, ...window }) =>
    findVisibleReports(ctx, { $and: [where, ...(await filtersOf(ctx, query))] }, window),
  );
}
