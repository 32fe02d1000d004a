import { issue } from '@reunion/contracts';
import { invalidField } from '@reunion/contracts/server';
import type { Place } from '@reunion/plugin-sdk/server';
import { renameInAlertAreas } from '../../casework/public-alerts/alert-areas.ts';
import { auditDetails } from '../../model/audit.ts';
import { Category } from '../../model/category.entity.ts';
import type { TenantContext } from '../../platform/context.ts';
import { fold } from '../../platform/spelling.ts';
import { listPlaces } from '../../reports/places/list-places.ts';
import {
  findPlace,
  insertPlaces,
  lockPlaces,
  takePlaces,
} from '../../reports/places/own-places.ts';
import type { PlacePath } from '../../reports/places/place-key.ts';
import { isSupplied } from '../../reports/places/supplied-places.ts';
import { renameInReports } from '../../reports/posting/rename-place.ts';
import { renameInSearches } from '../../reports/saved-searches/rename-in-searches.ts';
import { refreshReports } from '../categories/refresh-reports.ts';

async function lockOwnPlace(
  ctx: TenantContext,
  supplied: readonly Place[],
  given: PlacePath,
): Promise<PlacePath> {
  await lockPlaces(ctx);
  const path = await findPlace(ctx, supplied, given, 'path');
  if (isSupplied(supplied, path)) throw invalidField('path', issue('place_supplied'));
  return path;
}

/** Gives the number of reports that now have the new name. */
export async function renamePlace(
  ctx: TenantContext,
  supplied: readonly Place[],
  { path: given, name }: { path: PlacePath; name: string },
): Promise<number> {
  const path = await lockOwnPlace(ctx, supplied, given);
  const level = path.length - 1;
  if (path[level] === name) return 0;

  // Joining two places could not be undone.
  const siblings = await listPlaces(ctx, supplied, path.slice(0, level));
  if (siblings.some((other) => other !== path[level] && fold(other) === fold(name))) {
    throw invalidField('name', issue('place_taken'));
  }

  const renamed = (await takePlaces(ctx, path)).map((each) => each.with(level, name));
  await insertPlaces(ctx, renamed);
  auditDetails(ctx, 'places.renamed', null, [
    { name: 'place', before: [...path], value: path.with(level, name) },
  ]);
  const counts = await renameInReports(ctx, path, name);
  for (const category of await ctx.em.find(Category, { id: counts.map(({ id }) => id) })) {
    refreshReports(ctx, category);
  }
  await renameInSearches(ctx, path, name);
  await renameInAlertAreas(ctx, path, name);
  return counts.reduce((total, { count }) => total + count, 0);
}

/** Its subtree goes with it. Reports keep their place, as they would a name that was typed. */
export async function removePlace(
  ctx: TenantContext,
  supplied: readonly Place[],
  given: PlacePath,
): Promise<void> {
  const path = await lockOwnPlace(ctx, supplied, given);
  await takePlaces(ctx, path);
  auditDetails(ctx, 'places.removed', null, [{ name: 'place', value: [...path] }]);
}
