import { callEndpoints, type CallView, deskEndpoints } from '@reunion/contracts';
import { implement, type Route } from '@reunion/contracts/server';
import { transaction } from '../../platform/context.ts';
import type { RequestScope } from '../../platform/http/client.ts';
import { giveBack, listCalls, presentCall, recordAttempt } from './calls.ts';
import { countQueues } from './count-queues.ts';

export const deskRoutes: Route<RequestScope>[] = implement(deskEndpoints, {
  'GET /desk': (scope, { query }) => transaction(scope, (ctx) => countQueues(ctx, query)),
});

export const callRoutes: Route<RequestScope>[] = implement(callEndpoints, {
  'GET /calls': (scope, { query }) =>
    transaction(scope, async (ctx) => {
      const { items, nextCursor } = await listCalls(ctx, query);
      const views: CallView[] = [];
      for (const call of items) views.push(await presentCall(ctx, call, scope.client.language));
      return { items: views, nextCursor };
    }),

  'POST /calls/:id/attempts': (scope, { params, body }) =>
    transaction(scope, async (ctx) =>
      presentCall(ctx, await recordAttempt(ctx, params.id, body), scope.client.language),
    ),

  'POST /calls/:id/give-back': (scope, { params, body }) =>
    transaction(scope, (ctx) => giveBack(ctx, params.id, body.note)),
});
