import { transferEndpoints } from '@reunion/contracts';
import { implement, type Route } from '@reunion/contracts/server';
import { transaction } from '../../platform/context.ts';
import type { RequestScope } from '../../platform/http/client.ts';
import { makeBatchOnce } from '../stock/batches.ts';
import { listTransfers, readManifest } from './manifest.ts';
import { receive, send } from './send-and-receive.ts';

export const transferRoutes: Route<RequestScope>[] = implement(transferEndpoints, {
  'POST /transfers': (scope, { headers, body }) =>
    transaction(scope, async (ctx) => {
      const request = { idempotencyKey: headers['idempotency-key'], body };
      const id = await makeBatchOnce(ctx, 'transfers', request, (batch) => send(ctx, batch, body));
      return readManifest(ctx, id);
    }),

  'GET /transfers': (scope, { query }) => transaction(scope, (ctx) => listTransfers(ctx, query)),

  'GET /transfers/:id': (scope, { params }) =>
    transaction(scope, (ctx) => readManifest(ctx, params.id)),

  'POST /transfers/:id/receive': (scope, { params, body }) =>
    transaction(scope, async (ctx) => {
      await receive(ctx, params.id, body);
      return readManifest(ctx, params.id);
    }),
});
