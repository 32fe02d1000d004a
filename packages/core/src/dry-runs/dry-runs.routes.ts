import { dryRunEndpoints } from '@reunion/contracts';
import { implement, type Route } from '@reunion/contracts/server';
import { isStaff } from '../model/report.policy.ts';
import type { RequestScope } from '../platform/http/client.ts';
import { dryRun } from './dry-run.ts';

// Each takes the tenant's turn for decisions, which one account must not be able to hog.
const DRY_RUNS = { name: 'dry-runs', max: 300, seconds: 60 * 60 };

export const dryRunRoutes: Route<RequestScope>[] = implement(dryRunEndpoints, {
  'POST /dry-runs': async (scope, { body }) => {
    const { platform, tenant, viewer } = scope;
    if (!isStaff(viewer))
      await platform.rateLimits.counter(tenant.id, DRY_RUNS, viewer.userId ?? '').take();
    return dryRun(scope, body);
  },
});
