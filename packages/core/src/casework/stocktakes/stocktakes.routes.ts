import {
  type FindingsView,
  stocktakeEndpoints,
  type StocktakeView,
  type ThingView,
} from '@reunion/contracts';
import { implement, Problem, type Route } from '@reunion/contracts/server';
import { type TenantContext, transaction } from '../../platform/context.ts';
import { mapPage, paginate } from '../../platform/db/paginate.ts';
import type { RequestScope } from '../../platform/http/client.ts';
import { Stocktake } from '../stock/batch.entities.ts';
import { makeBatchOnce, presentBatch } from '../stock/batches.ts';
import { findThings, presentThing } from '../stock/things.ts';
import { takeStock } from './take-stock.ts';

function presentStocktake(stocktake: Stocktake): StocktakeView {
  const { officeId, shelf, notFoundIds } = stocktake;
  return { ...presentBatch(stocktake), officeId, shelf, notFoundCount: notFoundIds.length };
}

async function readFindings(ctx: TenantContext, id: string): Promise<FindingsView> {
  const stocktake = await ctx.em.findOne(Stocktake, id, { populate: ['actor'] });
  if (!stocktake) throw new Problem('not_found');
  const present = async (ids: string[]): Promise<ThingView[]> =>
    (await findThings(ctx, ids)).map((thing) => presentThing(ctx, thing));
  return {
    ...presentStocktake(stocktake),
    notFound: await present(stocktake.notFoundIds),
    misplaced: await present(stocktake.misplacedIds),
    strays: await present(stocktake.strayIds),
  };
}

export const stocktakeRoutes: Route<RequestScope>[] = implement(stocktakeEndpoints, {
  'POST /stocktakes': (scope, { headers, body }) =>
    transaction(scope, async (ctx) => {
      // A second try comes later, and is the same count all the same.
      const request = { idempotencyKey: headers['idempotency-key'], body: { ...body, seconds: 0 } };
      const id = await makeBatchOnce(ctx, 'stocktakes', request, (batch) =>
        takeStock(ctx, batch, body),
      );
      return readFindings(ctx, id);
    }),

  'GET /stocktakes': (scope, { query }) =>
    transaction(scope, async ({ em }) => {
      const here = query.office ? { officeId: query.office } : {};
      const page = await paginate(query, ({ where, ...window }) =>
        em.find(Stocktake, { ...where, ...here }, { ...window, populate: ['actor'] }),
      );
      return mapPage(page, presentStocktake);
    }),

  'GET /stocktakes/:id': (scope, { params }) =>
    transaction(scope, (ctx) => readFindings(ctx, params.id)),
});
