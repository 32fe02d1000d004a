import { issue } from '@reunion/contracts';
import { invalidField } from '@reunion/contracts/server';
import type { Place } from '@reunion/plugin-sdk/server';
import type { TenantContext } from '../../platform/context.ts';
import { takeLock } from '../../platform/db/locks.ts';
import { fold } from '../../platform/spelling.ts';
import { listPlaces } from './list-places.ts';
import { keyOf, type PlacePath } from './place-key.ts';

/** Two admins take turns, so that neither adds to a place that the other is removing. */
export async function lockPlaces({ em, tenant }: TenantContext): Promise<void> {
  await takeLock(em, `${tenant.id} places`);
}

/** `path` as the tree spells it. `field` is where the request gave it. */
export async function findPlace(
  ctx: TenantContext,
  supplied: readonly Place[],
  path: PlacePath,
  field: string,
): Promise<PlacePath> {
  const found: string[] = [];
  for (const wanted of path) {
    const names = await listPlaces(ctx, supplied, found);
    const name = names.find((candidate) => fold(candidate) === fold(wanted));
    if (!name) throw invalidField(`${field}.${found.length}`, issue('place_unknown'));
    found.push(name);
  }
  return found;
}

/** Likewise, for a place that is to hold others. */
export function findParent(
  ctx: TenantContext,
  supplied: readonly Place[],
  path: PlacePath,
): Promise<PlacePath> {
  const max = ctx.tenant.settings.placeLevels.length - 1;
  if (path.length > max) throw invalidField('parent', issue('too_many', { max }));
  return findPlace(ctx, supplied, path, 'parent');
}

export async function insertPlaces({ em }: TenantContext, paths: PlacePath[]): Promise<void> {
  await em.execute(
    `insert into places (path, key)
    select path, key from jsonb_to_recordset(?::jsonb) as given (path jsonb, key text)`,
    [JSON.stringify(paths.map((path) => ({ path, key: keyOf(path) })))],
  );
}

/** Deletes the rows of `path` and of all below it that have at least `depth` levels, and gives them. */
export async function takePlaces(
  { em }: TenantContext,
  path: PlacePath,
  depth = path.length,
): Promise<PlacePath[]> {
  const rows = await em.execute<{ path: string[] }[]>(
    'delete from places where starts_with(key, ?) and jsonb_array_length(path) >= ? returning path',
    [keyOf(path), depth],
  );
  return rows.map((row) => row.path);
}
