import { retentionEndpoints, rightsEndpoints } from '@reunion/contracts';
import { implement, type Route } from '@reunion/contracts/server';
import { checkProof } from '../../identity/two-step/check-proof.ts';
import { actAsAdmin } from '../../model/admins.ts';
import { expiryOf } from '../../model/expiry.ts';
import { presentReport } from '../../model/report.presenter.ts';
import { transaction } from '../../platform/context.ts';
import { mapPage } from '../../platform/db/paginate.ts';
import type { RequestScope } from '../../platform/http/client.ts';
import { listDeletedReports, restorableUntil } from '../../reports/lifecycle/delete-report.ts';
import { renewByToken, renewReport } from '../../reports/lifecycle/renew-report.ts';
import { confirmContact } from '../../reports/posting/confirm-contact.ts';
import { eraseAccount } from '../erasure/erase-account.ts';
import { eraseReportNow } from '../erasure/erase-report-now.ts';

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
  'POST /contacts/confirm': async (scope, { body }) => {
    const { reference } = await transaction(scope, (ctx) => confirmContact(ctx, body.token));
    return { reference };
  },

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
