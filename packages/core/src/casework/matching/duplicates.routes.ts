import { duplicateEndpoints, type DuplicateView, type Page } from '@reunion/contracts';
import { implement, type RateLimit, type Route } from '@reunion/contracts/server';
import { findVisibleReport } from '../../model/find-reports.ts';
import { presentReport } from '../../model/report.presenter.ts';
import { transaction } from '../../platform/context.ts';
import type { RequestScope } from '../../platform/http/client.ts';
import { describeAssessment } from './assessment.ts';
import { describeDraft, type Duplicate, findDuplicates } from './find-duplicates.ts';

/** A form asks at each pause in the typing, and a clerk fills in one form after another. */
const CHECKS: RateLimit = { name: 'duplicate-checks', max: 600, seconds: 600 };

function presentDuplicates(scope: RequestScope, duplicates: Duplicate[]): Page<DuplicateView> {
  const items = duplicates.map(({ report, assessment }) => ({
    ...describeAssessment(assessment, scope.client.language),
    report: presentReport(scope, report),
  }));
  return { items, nextCursor: null };
}

export const duplicateRoutes: Route<RequestScope>[] = implement(duplicateEndpoints, {
  'POST /duplicate-checks': async (scope, { body }) => {
    const { platform, tenant, viewer, client } = scope;
    await platform.rateLimits.counter(tenant.id, CHECKS, viewer.userId ?? client.network).take();
    return transaction(scope, async (ctx) =>
      presentDuplicates(scope, await findDuplicates(ctx, await describeDraft(ctx, body))),
    );
  },

  'GET /reports/:id/duplicates': (scope, { params }) =>
    transaction(scope, async (ctx) =>
      presentDuplicates(scope, await findDuplicates(ctx, await findVisibleReport(ctx, params.id))),
    ),
});
