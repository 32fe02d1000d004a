import type { Place } from '@reunion/plugin-sdk/server';
import type { TenantContext } from '../../platform/context.ts';
import { compareNames, distinctNames, keyOf, type PlacePath } from './place-key.ts';
import { suppliedNamesIn } from './supplied-places.ts';

/** The places directly in `parent`: the plugins' and the tenant's own. */
export async function listPlaces(
  ctx: TenantContext,
  supplied: readonly Place[],
  parent: PlacePath,
): Promise<string[]> {
  if (parent.length >= ctx.tenant.settings.placeLevels.length) return [];

  // Deeper rows count too, so that a place added to a plugin's tree outlasts the plugin.
  const own = await ctx.em.execute<{ name: string }[]>(
    `select distinct path ->> ?::int as name from places
    where starts_with(key, ?) and jsonb_array_length(path) > ?`,
    [parent.length, keyOf(parent), parent.length],
  );
  const names = [...suppliedNamesIn(supplied, parent), ...own.map(({ name }) => name)];
  return distinctNames(names).toSorted(compareNames);
}
