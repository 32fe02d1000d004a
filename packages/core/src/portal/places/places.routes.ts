import { placeEndpoints } from '@reunion/contracts';
import { implement, type Route } from '@reunion/contracts/server';
import type { Place } from '@reunion/plugin-sdk/server';
import { type TenantContext, transaction } from '../../platform/context.ts';
import type { RequestScope } from '../../platform/http/client.ts';
import { describePlaces, listPlaces } from '../../reports/places/list-places.ts';
import { SEPARATOR } from '../../reports/places/place-key.ts';
import { searchPlaces } from '../../reports/places/search-places.ts';
import { findSuppliedPlaces } from '../../reports/places/supplied-places.ts';
import { changeLevels, previewLevels } from './change-levels.ts';
import { removePlace, renamePlace } from './change-place.ts';
import { addPlaces, setPlaces } from './set-places.ts';

const pathOf = (joined?: string): string[] => (joined ? joined.split(SEPARATOR) : []);

/** Plugins are asked before the transaction opens, since they may be slow to load their places. */
async function inTree<Result>(
  scope: RequestScope,
  work: (ctx: TenantContext, supplied: readonly Place[]) => Promise<Result>,
): Promise<Result> {
  const supplied = await findSuppliedPlaces(scope);
  return transaction(scope, (ctx) => work(ctx, supplied));
}

export const placeRoutes: Route<RequestScope>[] = implement(placeEndpoints, {
  'GET /places': async (scope, { query }) => {
    const parent = pathOf(query.parent);
    const names = await inTree(scope, (ctx, supplied) => listPlaces(ctx, supplied, parent));
    return { items: names.map((name) => ({ name })), nextCursor: null };
  },

  'GET /places/search': async (scope, { query }) => {
    const paths = await inTree(scope, (ctx, supplied) => searchPlaces(ctx, supplied, query.q));
    return { items: paths.map((path) => ({ path: [...path] })), nextCursor: null };
  },

  'PUT /places': (scope, { body }) =>
    inTree(scope, (ctx, supplied) => setPlaces(ctx, supplied, body)),

  'POST /places': async (scope, { body }) => ({
    added: await inTree(scope, (ctx, supplied) => addPlaces(ctx, supplied, body)),
  }),

  'PATCH /places': async (scope, { body }) => ({
    reports: await inTree(scope, (ctx, supplied) => renamePlace(ctx, supplied, body)),
  }),

  'DELETE /places': (scope, { query }) =>
    inTree(scope, (ctx, supplied) => removePlace(ctx, supplied, pathOf(query.path))),

  'GET /tenant/places': async (scope, { query }) => {
    const parent = pathOf(query.parent);
    const items = await inTree(scope, (ctx, supplied) => describePlaces(ctx, supplied, parent));
    return { items, nextCursor: null };
  },

  'POST /tenant/place-levels/preview': (scope, { body }) => previewLevels(scope, body),

  'PUT /tenant/place-levels': (scope, { body }) =>
    transaction(scope, async (ctx) => {
      await changeLevels(ctx, body);
      return body;
    }),
});
