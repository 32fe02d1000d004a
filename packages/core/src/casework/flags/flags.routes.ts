import { flagEndpoints } from '@reunion/contracts';
import { implement, type Route } from '@reunion/contracts/server';
import { presentReport } from '../../model/report.presenter.ts';
import { decide } from '../../model/versions.ts';
import { transaction } from '../../platform/context.ts';
import { mapPage } from '../../platform/db/paginate.ts';
import type { RequestScope } from '../../platform/http/client.ts';
import { takeAll } from '../../platform/rate-limits.ts';
import { closeFlag, flagReport, listFlags } from './flags.ts';

const ON_ONE_REPORT = { name: 'flags-on-report', max: 5, seconds: 60 * 60 };
const FROM_NETWORK = { name: 'flags-of-network', max: 60, seconds: 60 * 60 };

export const flagRoutes: Route<RequestScope>[] = implement(flagEndpoints, {
  'POST /reports/:id/flags': async (scope, { params, body }) => {
    const { platform, tenant, client } = scope;
    await takeAll([
      platform.rateLimits.counter(tenant.id, ON_ONE_REPORT, `${params.id} ${client.network}`),
      platform.rateLimits.counter(tenant.id, FROM_NETWORK, client.network),
    ]);
    await transaction(scope, (ctx) => flagReport(ctx, params.id, body));
  },

  'GET /flags': async (scope, { query }) => {
    const page = await transaction(scope, (ctx) => listFlags(ctx, query));
    return mapPage(page, ({ id, reason, text, report, createdAt }) => ({
      id,
      reason,
      text,
      report: presentReport(scope, report),
      createdAt: createdAt.toISOString(),
    }));
  },

  'POST /flags/:id/close': (scope, { params, headers, body }) =>
    decide(scope, headers, (ctx) => closeFlag(ctx, params.id, body)),
});
