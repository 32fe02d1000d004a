import { statisticsEndpoints } from '@reunion/contracts';
import { implement, type Route } from '@reunion/contracts/server';
import { transaction } from '../../platform/context.ts';
import type { RequestScope } from '../../platform/http/client.ts';
import { readDays, readTotals } from './tallies.ts';

export const statisticsRoutes: Route<RequestScope>[] = implement(statisticsEndpoints, {
  'GET /statistics': (scope, { query }) =>
    transaction(scope, async (ctx) => ({
      totals: await readTotals(ctx),
      days: await readDays(ctx, query.days),
    })),
});
