import { MAX_PAGE_SIZE, mergeEndpoints } from '@reunion/contracts';
import { implement, type Route } from '@reunion/contracts/server';
import { findVisibleReport, findVisibleReports } from '../../model/find-reports.ts';
import { presentReport } from '../../model/report.presenter.ts';
import { decide } from '../../model/versions.ts';
import { transaction } from '../../platform/context.ts';
import type { RequestScope } from '../../platform/http/client.ts';
import { mergeReport, unmergeReport } from './merge-reports.ts';

export const mergeRoutes: Route<RequestScope>[] = implement(mergeEndpoints, {
  'POST /reports/:id/merge': (scope, { params, headers, body }) =>
    decide(scope, headers, async (ctx) =>
      presentReport(ctx, await mergeReport(ctx, params.id, body.intoId)),
    ),

  'POST /reports/:id/unmerge': (scope, { params, headers }) =>
    decide(scope, headers, async (ctx) => presentReport(ctx, await unmergeReport(ctx, params.id))),

  'GET /reports/:id/merged': (scope, { params }) =>
    transaction(scope, async (ctx) => {
      const { id } = await findVisibleReport(ctx, params.id);
      const window = { orderBy: { id: 'desc' }, limit: MAX_PAGE_SIZE } as const;
      const merged = await findVisibleReports(ctx, { mergedIntoId: id }, window);
      return { items: merged.map((report) => presentReport(ctx, report)), nextCursor: null };
    }),
});
