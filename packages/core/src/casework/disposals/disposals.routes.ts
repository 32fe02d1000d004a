import { disposalEndpoints } from '@reunion/contracts';
import { implement, type Route } from '@reunion/contracts/server';
import { transaction } from '../../platform/context.ts';
import { mapPage, paginate } from '../../platform/db/paginate.ts';
import type { RequestScope } from '../../platform/http/client.ts';
import { Disposal } from '../stock/batch.entities.ts';
import { makeBatchOnce } from '../stock/batches.ts';
import { presentDisposal, readDisposalList } from './disposal-list.ts';
import { dispose } from './dispose.ts';

export const disposalRoutes: Route<RequestScope>[] = implement(disposalEndpoints, {
  'POST /disposals': (scope, { headers, body }) =>
    transaction(scope, async (ctx) => {
      const request = { idempotencyKey: headers['idempotency-key'], body };
      const id = await makeBatchOnce(ctx, 'disposals', request, (batch) =>
        dispose(ctx, batch, body),
      );
      return readDisposalList(ctx, id);
    }),

  'GET /disposals': (scope, { query }) =>
    transaction(scope, async ({ em }) => {
      const here = query.office ? { officeId: query.office } : {};
      const page = await paginate(query, ({ where, ...window }) =>
        em.find(Disposal, { ...where, ...here }, { ...window, populate: ['actor'] }),
      );
      return mapPage(page, presentDisposal);
    }),

  'GET /disposals/:id': (scope, { params }) =>
    transaction(scope, (ctx) => readDisposalList(ctx, params.id)),
});
