import { type AuditDetail, issue, MAX_PLACES_IN_ONE } from '@reunion/contracts';
import { invalidField } from '@reunion/contracts/server';
import type { Place } from '@reunion/plugin-sdk/server';
import { auditDetails } from '../../model/audit.ts';
import type { TenantContext } from '../../platform/context.ts';
import { fold } from '../../platform/spelling.ts';
import { listPlaces } from '../../reports/places/list-places.ts';
import {
  findParent,
  insertPlaces,
  lockPlaces,
  takePlaces,
} from '../../reports/places/own-places.ts';
import { distinctNames, type PlacePath } from '../../reports/places/place-key.ts';
import { suppliedNamesIn } from '../../reports/places/supplied-places.ts';

interface Level {
  parent: PlacePath;
  names: string[];
}

function detailsOf(parent: PlacePath, added: string[], removed: string[] = []): AuditDetail[] {
  return [
    { name: 'parent', value: [...parent] },
    { name: 'added', value: added },
    { name: 'removed', value: removed },
  ].filter(({ value }) => value.length > 0);
}

/** Replaces the tenant's own places in `parent`. A place that goes takes its subtree with it. */
export async function setPlaces(
  ctx: TenantContext,
  supplied: readonly Place[],
  level: Level,
): Promise<void> {
  await lockPlaces(ctx);
  const parent = await findParent(ctx, supplied, level.parent);
  const suppliedNames = suppliedNamesIn(supplied, parent);
  const spellings = new Map(
    distinctNames([...suppliedNames, ...level.names]).map((name) => [fold(name), name]),
  );

  const depth = parent.length;
  const removed = await takePlaces(ctx, parent, depth + 1);
  const descendants = removed.map((path) => path.slice(depth)).filter(({ length }) => length > 1);
  const paths = [...distinctNames(level.names).map((name) => [name]), ...descendants].flatMap(
    ([name = '', ...below]) => {
      const spelling = spellings.get(fold(name));
      return spelling ? [[...parent, spelling, ...below]] : [];
    },
  );
  await insertPlaces(ctx, paths);
  const namesIn = (all: PlacePath[]): string[] => [
    ...new Set(all.flatMap((path) => path[depth] ?? [])),
  ];
  const [before, after] = [namesIn(removed), namesIn(paths)];
  const added = after.filter((name) => !before.includes(name));
  const gone = before.filter((name) => !after.includes(name));
  auditDetails(ctx, 'places.set', null, detailsOf(parent, added, gone));
}

/** Passes over the names that `parent` has already, and gives the others. */
export async function addPlaces(
  ctx: TenantContext,
  supplied: readonly Place[],
  level: Level,
): Promise<string[]> {
  await lockPlaces(ctx);
  const parent = await findParent(ctx, supplied, level.parent);
  const present = await listPlaces(ctx, supplied, parent);
  const all = distinctNames([...present, ...level.names]);
  if (all.length > MAX_PLACES_IN_ONE) {
    throw invalidField('names', issue('places_full', { max: MAX_PLACES_IN_ONE }));
  }

  const added = all.slice(present.length);
  if (added.length === 0) return added;
  const paths = added.map((name) => [...parent, name]);
  await insertPlaces(ctx, paths);
  auditDetails(ctx, 'places.added', null, detailsOf(parent, added));
  return added;
}
