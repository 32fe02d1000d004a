import { placeEndpoints } from '@reunion/contracts';
import { implement, type Route } from '@reunion/plugin-sdk/server';
import { transaction } from '../../platform/context.ts';
import type { RequestScope } from '../../platform/http/client.ts';
import { listPlaces } from './list-places.ts';
import { SEPARATOR } from './place-key.ts';
import { searchPlaces } from './search-places.ts';
import { setPlaces } from './set-places.ts';
import { findSuppliedPlaces } from './supplied-places.ts';

// Plugins are asked before the transaction opens, since they may be slow to load their places.
export const placeRoutes: Route<RequestScope>[] = implement(placeEndpoints, {
  'GET /places': async (scope, { query }) => {
    const parent = query.parent ? query.parent.split(SEPARATOR) : [];
    const supplied = await findSuppliedPlaces(scope);
    const names = await transaction(scope, (ctx) => listPlaces(ctx, supplied, parent));
    return { items: names.map((name) => ({ name })), nextCursor: null };
  },

  'GET /places/search': async (scope, { query }) => {
    const supplied = await findSuppliedPlaces(scope);
    const paths = await transaction(scope, (ctx) => searchPlaces(ctx, supplied, query.q));
    return { items: paths.map((path) => ({ path: [...path] })), nextCursor: null };
  },

  'PUT /places': async (scope, { body }) => {
    const supplied = await findSuppliedPlaces(scope);
    await transaction(scope, (ctx) => setPlaces(ctx, supplied, body));
  },
});
