import { type FilterQuery, raw } from '@mikro-orm/postgresql';
import type { Page, ReportQuery } from '@reunion/contracts';
import { Problem } from '@reunion/plugin-sdk/server';
import type { TenantContext } from '../../platform/context.ts';
import { paginate } from '../../platform/db/paginate.ts';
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

const MAX_WORDS = 8;

function sql(condition: string, params: unknown[]): Filter {
  return { [raw(`(${condition})`, params)]: true };
}

/** Every word must occur in a value that this viewer may see, whatever its case or accents. */
function wordsFilter(ctx: TenantContext, categories: Category[], text: string): Filter {
  const words = (text.match(/[\p{L}\p{M}\p{N}]+/gu) ?? [text]).slice(0, MAX_WORDS);

  const byCategory = categories.map((category): Filter => {
    const keys = propertiesVisibleTo(ctx.viewer, category)
      .filter(({ searchable }) => searchable)
      .map(({ key }) => key);
    const values = ['reference', 'comment', ...keys.map(() => 'properties ->> ?')].join(', ');
    const holdsWord = `strpos(lower(unaccent(concat_ws(' ', ${values}))), lower(unaccent(?))) > 0`;
    return { category, $and: words.map((word) => sql(holdsWord, [...keys, word])) };
  });
  return { $or: byCategory };
}

function placeFilters(ctx: TenantContext, categories: Category[], path: string): Filter[] {
  const names = path.split('/').map((name) => name.trim());
  const filters = names.flatMap((name, level) =>
    name ? [sql('lower(unaccent(place ->> ?)) = lower(unaccent(?))', [level, name])] : [],
  );

  // Whether a found person is in the result would tell the part of their place that is for staff.
  if (!isStaff(ctx.viewer) && names.slice(publicPlaceDepth(ctx.tenant.settings)).some(Boolean)) {
    const things = categories.filter(({ subject }) => subject !== 'person');
    const own = ctx.viewer.userId ? [{ reporterId: ctx.viewer.userId }] : [];
    filters.push({ $or: [{ direction: 'lost' }, { category: things }, ...own] });
  }
  return filters;
}

/** MikroORM keeps a raw fragment until a query uses it, so run one with whatever this gives. */
async function filtersOf(ctx: TenantContext, query: ReportQuery): Promise<Filter[]> {
  const { q, category, direction, status, place, from, to, mine } = query;
  if (mine && !ctx.viewer.userId) throw new Problem('not_signed_in');

  const categories = await ctx.em.find(Category, category ? { key: category } : {});
  const filters: Filter[] = [];
  if (category) filters.push({ category: categories });
  if (direction) filters.push({ direction });
  if (status ?? !mine) filters.push({ status: status ?? LISTED_STATUSES });
  if (mine) filters.push({ reporterId: ctx.viewer.userId });
  if (from) filters.push({ occurredOn: { $gte: from } });
  if (to) filters.push({ occurredOn: { $lte: to } });
  if (place) filters.push(...placeFilters(ctx, categories, place));
  if (q) filters.push(wordsFilter(ctx, categories, q));

  return filters;
}

export function listReports(ctx: TenantContext, query: ReportQuery): Promise<Page<Report>> {
  return paginate(query, async ({ where, ...window }) =>
    findVisibleReports(ctx, { $and: [where, ...(await filtersOf(ctx, query))] }, window),
  );
}
