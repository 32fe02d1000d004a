import { LockMode } from '@mikro-orm/postgresql';
import { Category } from '../../model/category.entity.ts';
import { lockCases } from '../../model/locks.ts';
import type { TenantContext } from '../../platform/context.ts';
import { sqlFilter } from '../../platform/db/text-filter.ts';
import { refreshReports } from '../../portal/categories/refresh-reports.ts';
import { isWithin, type PlacePath, SEPARATOR } from '../places/place-key.ts';
import { PLACE_COLUMNS, placeMark } from '../search/place-marks.ts';
import { placeTerm } from '../search/terms.ts';
import { SavedSearch } from './saved-search.entity.ts';

// The terms are changed here and not left to the worker, so that the filter follows at once.
const renaming = (markColumn: string | undefined, mark: number | null): string => `
  with locked as (
    select id from reports where id = any(?::uuid[]) and place in (select jsonb_array_elements(?::jsonb))
    order by id desc for update
  ), renamed as (
    update reports set place = jsonb_set(place, array[?::text], to_jsonb(?::text))
    where id in (select id from locked) returning id, category_id
  ), terms as (
    update search_terms set term = case term when ? then ? else term end
      ${markColumn ? `, ${markColumn} = ${mark}` : ''}
    where report_id in (select id from renamed)
  )
  select category_id as id, count(*)::int from renamed group by 1`;

async function renameInReports(ctx: TenantContext, path: PlacePath, name: string): Promise<number> {
  const level = path.length - 1;
  const oldTerm = placeTerm(level, path[level] ?? '');
  await lockCases(ctx);
  // The term also finds places of that name in other parents.
  const named = await ctx.em.execute<{ place: string[]; ids: string[] }[]>(
    `select place, json_agg(id) as ids from reports
    where id in (select report_id from search_terms where term = ?) group by place`,
    [oldTerm],
  );
  const within = named.filter(({ place }) => isWithin(place, path));
  const rename = renaming(PLACE_COLUMNS[level], placeMark(level, name));
  const counts = await ctx.em.execute<{ id: string; count: number }[]>(rename, [
    `{${within.flatMap(({ ids }) => ids).join(',')}}`,
    JSON.stringify(within.map(({ place }) => place)),
    level,
    name,
    oldTerm,
    placeTerm(level, name),
  ]);

  const categories = await ctx.em.find(Category, { id: counts.map(({ id }) => id) });
  for (const category of categories) refreshReports(ctx, category);
  return counts.reduce((total, { count }) => total + count, 0);
}

async function renameInSearches(ctx: TenantContext, path: PlacePath, name: string): Promise<void> {
  const withPlace = sqlFilter(`filters ->> 'place' is not null`, []);
  const lock = { lockMode: LockMode.PESSIMISTIC_WRITE } as const;
  for (const search of await ctx.em.find(SavedSearch, withPlace, lock)) {
    const place = search.filters.place?.split(SEPARATOR).map((part) => part.trim()) ?? [];
    if (!isWithin(place, path)) continue;
    const renamed = place.with(path.length - 1, name).join(SEPARATOR);
    search.filters = { ...search.filters, place: renamed };
  }
}

/** Gives the place at `path` its new name wherever it is stored, and counts the reports. */
export async function followRename(
  ctx: TenantContext,
  path: PlacePath,
  name: string,
): Promise<number> {
  const count = await renameInReports(ctx, path, name);
  await renameInSearches(ctx, path, name);
  return count;
}
