import { custodyEndpoints } from '@reunion/contracts';
import { implement, type Route } from '@reunion/contracts/server';
import { findVisibleReport } from '../../model/find-reports.ts';
import { noteRead } from '../../model/hidden-details.ts';
import { transaction } from '../../platform/context.ts';
import type { RequestScope } from '../../platform/http/client.ts';
import { countStock } from './count-stock.ts';
import { readCustody } from './custody-record.ts';
import { findScanned } from './find-scanned.ts';
import { shelve } from './shelve.ts';
import { presentThing } from './things.ts';

export const stockRoutes: Route<RequestScope>[] = implement(custodyEndpoints, {
  'GET /stock': (scope, { query }) => countStock(scope, query.office),

  'GET /scans': (scope, { query }) =>
    transaction(scope, async (ctx) => presentThing(ctx, await findScanned(ctx, query.code))),

  'GET /reports/:id/custody': (scope, { params }) =>
    transaction(scope, async (ctx) => {
      const report = await findVisibleReport(ctx, params.id);
      const items = await readCustody(ctx, report);
      if (items.length > 0) noteRead(ctx, report, ['keptAt']);
      return { items };
    }),

  'POST /shelvings': (scope, { body }) =>
    transaction(scope, async (ctx) => ({
      items: (await shelve(ctx, body)).map((thing) => presentThing(ctx, thing)),
    })),
});
