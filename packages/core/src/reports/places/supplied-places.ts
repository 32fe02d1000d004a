import type { Place } from '@reunion/plugin-sdk/server';
import { findPluginStates } from '../../model/plugin-state.ts';
import type { TenantScope } from '../../platform/context.ts';
import { fold } from '../../platform/spelling.ts';
import type { PlacePath } from './place-key.ts';

/** The top-level places of the plugins that are on. */
export async function findSuppliedPlaces(scope: TenantScope): Promise<Place[]> {
  const { country, placeLevels } = scope.tenant.settings;
  const states = await findPluginStates(scope);
  const supplies = states
    .filter(({ enabled }) => enabled)
    .map(async ({ plugin }) => plugin.places?.({ country, placeLevels }) ?? []);
  return (await Promise.all(supplies)).flat();
}

export function suppliedNamesIn(roots: readonly Place[], parent: PlacePath): string[] {
  let level = roots;
  for (const wanted of parent.map(fold)) {
    level = level.filter(({ name }) => fold(name) === wanted).flatMap(({ children }) => children);
  }
  return level.map(({ name }) => name);
}

export function isSupplied(roots: readonly Place[], path: PlacePath): boolean {
  const name = fold(path.at(-1) ?? '');
  return suppliedNamesIn(roots, path.slice(0, -1)).some((supplied) => fold(supplied) === name);
}
