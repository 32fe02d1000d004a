import type { TreePlace } from '@reunion/contracts';
import type { Place } from '@reunion/plugin-sdk/server';
import type { TenantContext } from '../../platform/context.ts';
import { fold } from '../../platform/spelling.ts';
import { compareNames, distinctNames, keyOf, type PlacePath } from './place-key.ts';
import { isSupplied, suppliedNamesIn } from './supplied-places.ts';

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

/** The same, as the editor shows them. */
export async function describePlaces(
  ctx: TenantContext,
  supplied: readonly Place[],
  parent: PlacePath,
): Promise<TreePlace[]> {
  const depth = parent.length + 2;
  const grandchildren = await ctx.em.execute<{ name: string; child: string }[]>(
    `select distinct path ->> ?::int as name, path ->> ?::int as child from places
    where starts_with(key, ?) and jsonb_array_length(path) >= ?`,
    [depth - 2, depth - 1, keyOf(parent), depth],
  );
  const own = new Map<string, string[]>();
  for (const { name, child } of grandchildren) {
    const children = own.get(fold(name)) ?? [];
    children.push(child);
    own.set(fold(name), children);
  }

  return (await listPlaces(ctx, supplied, parent)).map((name) => {
    const path = [...parent, name];
    const inside = [...suppliedNamesIn(supplied, path), ...(own.get(fold(name)) ?? [])];
    return { name, supplied: isSupplied(supplied, path), inside: distinctNames(inside).length };
  });
}
