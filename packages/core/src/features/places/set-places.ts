import { issue } from '@reunion/contracts';
import { invalidField, type Place } from '@reunion/plugin-sdk/server';
import type { TenantContext } from '../../platform/context.ts';
import { fold } from '../../platform/spelling.ts';
import { audit } from '../audit/audit.ts';
import { listPlaces } from './list-places.ts';
import { distinctNames, keyOf, type PlacePath, SEPARATOR } from './place-key.ts';
import { suppliedNamesIn } from './supplied-places.ts';

/** `path` as the tree spells it. */
async function findParent(
  ctx: TenantContext,
  supplied: readonly Place[],
  path: PlacePath,
): Promise<PlacePath> {
  const found: string[] = [];
  for (const wanted of path) {
    const names = await listPlaces(ctx, supplied, found);
    const name = names.find((candidate) => fold(candidate) === fold(wanted));
    if (!name) throw invalidField(`parent.${found.length}`, 'There is no such place');
    found.push(name);
  }
  return found;
}

/** Replaces the tenant's own places in `parent`. A place that goes takes its subtree with it. */
export async function setPlaces(
  ctx: TenantContext,
  supplied: readonly Place[],
  level: { parent: PlacePath; names: string[] },
): Promise<void> {
  const max = ctx.tenant.settings.placeLevels.length - 1;
  if (level.parent.length > max) throw invalidField('parent', issue('too_many', { max }));
  const slashed = level.names.findIndex((name) => name.includes(SEPARATOR));
  if (slashed >= 0) throw invalidField(`names.${slashed}`, 'A place’s name cannot contain /');

  // Two admins take turns, so that neither adds to a place that the other is removing.
  await ctx.em.execute('select pg_advisory_xact_lock(hashtext(?))', [`${ctx.tenant.id} places`]);
  const parent = await findParent(ctx, supplied, level.parent);
  const suppliedNames = suppliedNamesIn(supplied, parent);
  const spellings = new Map(
    distinctNames([...suppliedNames, ...level.names]).map((name) => [fold(name), name]),
  );

  const depth = parent.length;
  const removed = await ctx.em.execute<{ path: string[] }[]>(
    'delete from places where starts_with(key, ?) and jsonb_array_length(path) > ? returning path',
    [keyOf(parent), depth],
  );
  const descendants = removed
    .map(({ path }) => path.slice(depth))
    .filter(({ length }) => length > 1);
  const rows = [...distinctNames(level.names).map((name) => [name]), ...descendants].flatMap(
    ([name = '', ...below]) => {
      const spelling = spellings.get(fold(name));
      if (!spelling) return [];
      const path = [...parent, spelling, ...below];
      return [{ path, key: keyOf(path) }];
    },
  );
  await ctx.em.execute(
    `insert into places (path, key)
    select path, key from jsonb_to_recordset(?::jsonb) as given (path jsonb, key text)`,
    [JSON.stringify(rows)],
  );
  audit(ctx, 'places.set', null);
}
