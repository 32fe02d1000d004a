import { publicAlertEndpoints, splitPlace } from '@reunion/contracts';
import { implement, type Route } from '@reunion/contracts/server';
import { User } from '../../model/account.entities.ts';
import { transaction } from '../../platform/context.ts';
import { filterOf } from '../../platform/db/text-filter.ts';
import type { RequestScope } from '../../platform/http/client.ts';
import { findAreas, setAreas, subscribedTo } from './alert-areas.ts';
import { endAlert, listPublicAlerts, presentPublicAlert, raiseAlert } from './public-alerts.ts';

export const publicAlertRoutes: Route<RequestScope>[] = implement(publicAlertEndpoints, {
  'GET /public-alerts': (scope, { query }) => listPublicAlerts(scope, query),

  'GET /public-alerts/reach': (scope, { query }) =>
    transaction(scope, async (ctx) => ({
      subscribers: await ctx.em.count(
        User,
        filterOf(await subscribedTo(ctx, splitPlace(query.place))),
      ),
    })),

  'POST /reports/:id/alert': (scope, { params, body }) =>
    transaction(scope, async (ctx) =>
      presentPublicAlert(ctx, await raiseAlert(ctx, params.id, body.place)),
    ),

  'DELETE /reports/:id/alert': (scope, { params }) =>
    transaction(scope, (ctx) => endAlert(ctx, params.id)),

  'GET /me/alert-areas': async (scope) => ({ places: await transaction(scope, findAreas) }),

  'PUT /me/alert-areas': (scope, { body }) =>
    transaction(scope, async (ctx) => {
      await setAreas(ctx, body.places);
      return { places: await findAreas(ctx) };
    }),
});
