import { LockMode } from '@mikro-orm/postgresql';
import type { TenantContext } from '../../platform/context.ts';
import { sqlFilter } from '../../platform/db/text-filter.ts';
import { isWithin, type PlacePath, SEPARATOR } from '../places/place-key.ts';
import { SavedSearch } from './saved-search.entity.ts';

// The terms are changed here and not left to the worker, so that the filter follows at once.

export async function renameInSearches(
  ctx: TenantContext,
  path: PlacePath,
  name: string,
): Promise<void> {
  const withPlace = sqlFilter(`filters ->> 'place' is not null`, []);
  const lock = { lockMode: LockMode.PESSIMISTIC_WRITE } as const;
  for (const search of await ctx.em.find(SavedSearch, withPlace, lock)) {
    const place = search.filters.place?.split(SEPARATOR).map((part) => part.trim()) ?? [];
    if (!isWithin(place, path)) continue;
    const renamed = place.with(path.length - 1, name).join(SEPARATOR);
    search.filters = { ...search.filters, place: renamed };
  }
}
