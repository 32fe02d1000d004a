import { lockCases } from '../../model/locks.ts';
import type { TenantContext } from '../../platform/context.ts';
import { arrayOf } from '../../platform/db/sql.ts';
import { isWithin, type PlacePath } from '../places/place-key.ts';
import { PLACE_COLUMNS, placeMark } from '../search/place-marks.ts';
import { renamePlaceWords } from '../search/rename-place-words.ts';
import { placeTerm } from '../search/terms.ts';

// Only words have the first mark, and a report that has a place keeps one.
const remarking = (column: string, mark: number | null): string =>
  column === PLACE_COLUMNS[0]
    ? `${column} = case when ${column} is not null then ${mark} end`
    : `${column} = ${mark}`;

const renaming = (markColumn: string | undefined, mark: number | null): string => `
  with locked as (
    select id from reports where id = any(?::uuid[]) and place in (select jsonb_array_elements(?::jsonb))
    order by id desc for update
  ), renamed as (
    update reports set place = jsonb_set(place, array[?::text], to_jsonb(?::text)), version = version + 1
    where id in (select id from locked) returning id, category_id
  ), terms as (
    update search_terms set term = case term when ? then ? else term end
      ${markColumn ? `, ${remarking(markColumn, mark)}` : ''}
    where report_id in (select id from renamed)
  )
  select category_id as id, count(*)::int from renamed group by 1`;

/** Gives the place at `path` its new name, and counts the reports that had it by their category's id. */
export async function renameInReports(
  ctx: TenantContext,
  path: PlacePath,
  name: string,
): Promise<{ id: string; count: number }[]> {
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
  const reportIds = within.flatMap(({ ids }) => ids);
  const counts = await ctx.em.execute<{ id: string; count: number }[]>(rename, [
    arrayOf(reportIds),
    JSON.stringify(within.map(({ place }) => place)),
    level,
    name,
    oldTerm,
    placeTerm(level, name),
  ]);
  await renamePlaceWords(ctx, reportIds, level, name);
  return counts;
}
