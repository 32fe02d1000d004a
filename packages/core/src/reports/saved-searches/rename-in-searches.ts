import { LockMode } from '@mikro-orm/postgresql';
import { joinPlace } from '@reunion/contracts';
import type { TenantContext } from '../../platform/context.ts';
import { sqlFilter } from '../../platform/db/text-filter.ts';
import { fold } from '../../platform/spelling.ts';
import type { PlacePath } from '../places/place-key.ts';
import { namesIn } from '../search/place-filters.ts';
import { SavedSearch } from './saved-search.entity.ts';

/** Whether a filter names the last level of `path`. A level that it leaves empty is any place. */
function names(filter: PlacePath, path: PlacePath): boolean {
  return (
    Boolean(filter[path.length - 1]) &&
    path.every((name, level) => !filter[level] || fold(filter[level]) === fold(name))
  );
}

/** Call it once the tree has the new name. A filter that still names another of its places stays. */
export async function renameInSearches(
  ctx: TenantContext,
  path: PlacePath,
  name: string,
): Promise<void> {
  const level = path.length - 1;
  const namesakes = await ctx.em.execute<{ path: string[] }[]>(
    `select path from places where jsonb_array_length(path) = ? and split_part(key, '/', ?) = ?`,
    [path.length, path.length, fold(path[level] ?? '')],
  );
  const others = namesakes.filter((other) => !names(path, other.path));

  const withPlace = sqlFilter(`filters ->> 'place' is not null`, []);
  const lock = { lockMode: LockMode.PESSIMISTIC_WRITE } as const;
  for (const search of await ctx.em.find(SavedSearch, withPlace, lock)) {
    const place = namesIn(search.filters.place ?? '');
    if (!names(place, path) || others.some((other) => names(place, other.path))) continue;
    search.filters = { ...search.filters, place: joinPlace(place.with(level, name)) };
  }
}
