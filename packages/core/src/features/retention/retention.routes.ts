import { retentionEndpoints, rightsEndpoints } from '@reunion/contracts';
import { implement, type Route } from '@reunion/plugin-sdk/server';
import { transaction } from '../../platform/context.ts';
import { mapPage } from '../../platform/db/paginate.ts';
import type { RequestScope } from '../../platform/http/client.ts';
import { actAsAdmin } from '../accounts/admins.ts';
import { eraseAccount } from '../erasure/erase-account.ts';
import { eraseReportNow } from '../erasure/erase-report-now.ts';
import { listDeletedReports, restorableUntil } from '../reports/delete-report.ts';
import { presentReport } from '../reports/report.presenter.ts';
import { checkProof } from '../two-step/check-proof.ts';
import { expiryOf } from './expiry.ts';
import { renewByToken, renewReport } from './renew-report.ts';

export const retentionRoutes: Route<RequestScope>[] = implement(retentionEndpoints, {
  'POST /reports/:id/renew': (scope, { params }) =>
    transaction(scope, async (ctx) => presentReport(ctx, await renewReport(ctx, params.id))),

  'GET /deleted-reports': async (scope, { query }) =>
    mapPage(await transaction(scope, (ctx) => listDeletedReports(ctx, query)), (report) => ({
      report: presentReport(scope, report),
      restorableUntil: restorableUntil(report).toISOString(),
    })),

  'POST /reports/:id/erase': (scope, { params }) =>
    transaction(scope, (ctx) => eraseReportNow(ctx, params.id)),
});

export const rightsRoutes: Route<RequestScope>[] = implement(rightsEndpoints, {
  'POST /renewals': async (scope, { body }) => {
    const report = await transaction(scope, (ctx) => renewByToken(ctx, body.token));
    return { reference: report.reference, expiresAt: expiryOf(report)?.toISOString() ?? null };
  },

  'POST /me/erase': async (scope, { body }) => {
    const { user } = await checkProof(scope, body);
    await transaction(scope, (ctx) => eraseAccount(ctx, user.id));
    scope.client.clearCookie('session');
  },

  'POST /users/:id/erase': (scope, { params }) =>
    transaction(scope, async (ctx) => {
      await actAsAdmin(ctx);
      await eraseAccount(ctx, params.id);
    }),
});
