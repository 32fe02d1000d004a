import { MAX_OFFLINE_PLACES } from '@reunion/contracts';
import type { Place } from '@reunion/plugin-sdk/server';
import type { TenantContext } from '../../platform/context.ts';
import { compareNames, keyOf } from '../../reports/places/place-key.ts';

function suppliedAt(places: readonly Place[], depth: number): string[][] {
  return places.flatMap(({ name, children }) =>
    depth === 0 ? [[name]] : suppliedAt(children, depth - 1).map((path) => [name, ...path]),
  );
}

async function ownAt({ em }: TenantContext, depth: number): Promise<string[][]> {
  const rows = await em.execute<{ head: string[] }[]>(
    `select distinct jsonb_path_query_array(path, ?::jsonpath) as head from places
    where jsonb_array_length(path) > ? limit ?`,
    [`$[0 to ${depth}]`, depth, MAX_OFFLINE_PLACES + 1],
  );
  return rows.map(({ head }) => head);
}

/** Whole levels only, since a list that lacked some of its places would mislead. */
export async function listTopPlaces(
  ctx: TenantContext,
  supplied: readonly Place[],
): Promise<string[][]> {
  const paths: string[][] = [];
  for (const depth of ctx.tenant.settings.placeLevels.keys()) {
    // Of two spellings, the plugin's stays.
    const both = [...(await ownAt(ctx, depth)), ...suppliedAt(supplied, depth)];
    const level = [...new Map(both.map((path) => [keyOf(path), path])).values()];
    if (paths.length + level.length > MAX_OFFLINE_PLACES) break;
    paths.push(...level.toSorted((one, other) => compareNames(one.join(), other.join())));
  }
  return paths;
}
