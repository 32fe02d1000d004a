import { caseEndpoints, type CaseView } from '@reunion/contracts';
import { implement, Problem, type Route } from '@reunion/contracts/server';
import { findEditableReport, findVisibleReport } from '../../model/find-reports.ts';
import { lockCases } from '../../model/locks.ts';
import { findPartnerPair } from '../../model/partners.ts';
import { Report } from '../../model/report.entity.ts';
import { type TenantContext, transaction } from '../../platform/context.ts';
import { mapPage, mapPageInTurn } from '../../platform/db/paginate.ts';
import type { RequestScope } from '../../platform/http/client.ts';
import { takeBackDeath } from '../../reports/lifecycle/deaths.ts';
import { takeBackDeathOfPair } from '../partners/decide-partner-match.ts';
import { findMatchesOf, followPartner } from '../partners/follow-partner.job.ts';
import { casePresenter } from './case.presenter.ts';
import { changeCase, takeCase } from './change-case.ts';
import { listCases } from './list-cases.ts';
import { listStaff, presentStaffMember, setOnCall } from './on-call.ts';

function answer(
  scope: RequestScope,
  work: (ctx: TenantContext) => Promise<Report>,
): Promise<CaseView> {
  return transaction(scope, async (ctx) => {
    const report = await work(ctx);
    return (await casePresenter(ctx, [report]))(report);
  });
}

async function withdrawDeath(scope: RequestScope, id: string): Promise<void> {
  const shared = await transaction(scope, async (ctx) => {
    await lockCases(ctx);
    const own = await findEditableReport(ctx, id);
    const report = own.mergedIntoId ? await findEditableReport(ctx, own.mergedIntoId) : own;
    if (report.outcome === 'deceased') throw new Problem('already_decided');
    const pair = report.deathUntold ? await findPartnerPair(ctx, report) : null;
    if (!pair && report.deathUntold) await takeBackDeath(ctx, report);
    return pair;
  });
  if (shared) await takeBackDeathOfPair(scope, shared.id);
}

export const caseRoutes: Route<RequestScope>[] = implement(caseEndpoints, {
  'GET /cases': (scope, { query }) =>
    transaction(scope, async (ctx) => {
      const page = await listCases(ctx, query);
      return mapPage(page, await casePresenter(ctx, page.items));
    }),

  'GET /reports/:id/case': (scope, { params }) =>
    answer(scope, (ctx) => findVisibleReport(ctx, params.id)),

  'PATCH /reports/:id/case': async (scope, { params: { id }, headers, body }) => {
    const view = await answer(scope, (ctx) => changeCase(ctx, id, body, headers['if-match']));
    // Its jobs would do the same, but a report that is withheld must be gone when staff are told so.
    if (body.keptFromPartners || body.restrictedTo)
      for (const match of await findMatchesOf(scope, [id])) await followPartner(scope, match);
    return view;
  },

  'POST /reports/:id/take': (scope, { params }) => answer(scope, (ctx) => takeCase(ctx, params.id)),

  'DELETE /reports/:id/death': (scope, { params }) => withdrawDeath(scope, params.id),

  'GET /staff': (scope, { query }) =>
    transaction(scope, async (ctx) =>
      mapPageInTurn(await listStaff(ctx, query), (user) => presentStaffMember(ctx, user)),
    ),

  'PUT /staff/:id/on-call': (scope, { params, body }) =>
    transaction(scope, async (ctx) =>
      presentStaffMember(ctx, await setOnCall(ctx, params.id, body.onCall)),
    ),
});
