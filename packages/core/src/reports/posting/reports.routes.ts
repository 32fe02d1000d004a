import { reportEndpoints } from '@reunion/contracts';
import { implement, Problem, type Route } from '@reunion/contracts/server';
import { findOwnReport, findVisibleReport } from '../../model/find-reports.ts';
import { findGuest } from '../../model/guest-keys.ts';
import { isStaff } from '../../model/report.policy.ts';
import { presentReport } from '../../model/report.presenter.ts';
import { findMissing, findSpokenFor } from '../../model/stock.ts';
import { transaction } from '../../platform/context.ts';
import { mapPage } from '../../platform/db/paginate.ts';
import type { RequestScope } from '../../platform/http/client.ts';
import { deleteReport, restoreReport } from '../lifecycle/delete-report.ts';
import { possibleOutcomes } from '../lifecycle/guards.ts';
import { allowedRendition } from '../photos/allowed-rendition.ts';
import { photoResponse } from '../photos/photo-files.ts';
import { listReports } from '../search/list-reports.ts';
import { limitNumberSearch, limitNumberWrite } from '../search/lookup-limit.ts';
import { createReport } from './create-report.ts';
import { editReport } from './edit-report.ts';

const WRITES = { name: 'report-writes', max: 100, seconds: 60 * 60 };

async function limitWrites({ platform, tenant, viewer }: RequestScope): Promise<void> {
  if (isStaff(viewer) || !viewer.userId) return;
  await platform.rateLimits.counter(tenant.id, WRITES, viewer.userId).take();
}

export const reportRoutes: Route<RequestScope>[] = implement(reportEndpoints, {
  'POST /reports': async (scope, { body, files, headers }) => {
    // Another tab can change the cookie between a client's look at it and this request.
    const { 'expected-account': writer = scope.viewer.userId } = headers;
    if (writer !== scope.viewer.userId) throw new Problem('not_signed_in');
    await limitWrites(scope);
    await limitNumberWrite(scope, { category: body.category }, body.properties);
    const report = await createReport(scope, body, files, headers['idempotency-key']);
    // Its sender reads only what they typed, unless a retry finds it changed.
    const changed = report.updatedAt > report.createdAt;
    return presentReport(changed ? scope : { ...scope, reads: undefined }, report);
  },

  'GET /reports': async (scope, { query }) => {
    const page = await limitNumberSearch(scope, query.q, () => listReports(scope, query));
    const spokenFor = query.due ? await findSpokenFor(scope, page.items) : undefined;
    const missing = query.due ? await findMissing(scope, page.items) : undefined;
    return mapPage(page, (report) =>
      Object.assign(
        presentReport(scope, report),
        report.near && { near: true },
        spokenFor && {
          spokenFor: spokenFor.has(report.id),
          notFound: missing?.has(report.id),
        },
      ),
    );
  },

  'GET /reports/:id': (scope, { params }) =>
    transaction(scope, async (ctx) => presentReport(ctx, await findVisibleReport(ctx, params.id))),

  'PATCH /reports/:id': async (scope, { params, headers, body, files }) => {
    // Closing or hiding a report is never refused for being too often.
    if (files.length > 0 || body.contact?.email) await limitWrites(scope);
    await limitNumberWrite(scope, { reportId: params.id }, body.properties);
    const options = { seen: headers['if-match'], idempotencyKey: headers['idempotency-key'] };
    return presentReport(scope, await editReport(scope, params.id, body, files, options));
  },

  'GET /reports/:id/outcomes': (scope, { params }) =>
    transaction(scope, async (ctx) => ({
      outcomes: await possibleOutcomes(ctx, await findOwnReport(ctx, params.id)),
    })),

  'DELETE /reports/:id': (scope, { params, headers }) =>
    transaction(scope, (ctx) => deleteReport(ctx, params.id, headers['if-match'])),

  'POST /reports/:id/restore': (scope, { params }) =>
    transaction(scope, async (ctx) => presentReport(ctx, await restoreReport(ctx, params.id))),

  'GET /photos/:id': async (scope, { params: { id }, query }) => {
    const rendition = await transaction(scope, async (ctx) => {
      const [reportId, key] = query.key?.split('.') ?? [];
      const viewer = reportId ? await findGuest(ctx, reportId, 'photos', key) : ctx.viewer;
      return allowedRendition({ ...ctx, viewer }, id, query.size);
    });
    if (!rendition) throw new Problem('not_found');
    return photoResponse(scope, id, rendition);
  },
});
