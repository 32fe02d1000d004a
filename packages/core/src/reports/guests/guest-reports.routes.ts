import { guestReportEndpoints } from '@reunion/contracts';
import { implement, Problem, type Route } from '@reunion/contracts/server';
import { findOwnReport } from '../../model/find-reports.ts';
import { findGuest, guestKeyOf } from '../../model/guest-keys.ts';
import { lockCases } from '../../model/locks.ts';
import { pickUpOfLoss } from '../../model/pick-up.ts';
import { react } from '../../model/reactions.ts';
import { Report } from '../../model/report.entity.ts';
import { presentReport } from '../../model/report.presenter.ts';
import { findViewer } from '../../model/users.ts';
import { type TenantContext, transaction } from '../../platform/context.ts';
import type { RequestScope } from '../../platform/http/client.ts';
import { canText } from '../../texting/text-reach.ts';
import { deleteReport } from '../lifecycle/delete-report.ts';
import { postAsGuest } from './post-as-guest.ts';

function asGuest<Result>(
  scope: RequestScope,
  id: string,
  key: string | undefined,
  work: (ctx: TenantContext) => Promise<Result>,
): Promise<Result> {
  return transaction(scope, async (ctx) =>
    work({ ...ctx, reads: undefined, viewer: await findGuest(ctx, id, 'report', key) }),
  );
}

/** What someone who is signed in posts with their account's contact is theirs. It proves nothing of others' reports. */
async function joinOwnAccount(ctx: TenantContext, report: Report): Promise<void> {
  const user = await findViewer(ctx);
  const contact = (['phone', 'email'] as const).find(
    (part) => user[part] === report.contact?.[part],
  );
  if (contact) await react(ctx, 'contactProved', { user, contact, onlyFor: report });
}

export const guestReportRoutes: Route<RequestScope>[] = implement(guestReportEndpoints, {
  'POST /guest-reports': async (scope, { body, files, headers }) => {
    const sent = {
      network: scope.client.network,
      files,
      idempotencyKey: headers['idempotency-key'],
    };
    const report = await postAsGuest(scope, body, sent);
    if (scope.viewer.userId) await transaction(scope, (ctx) => joinOwnAccount(ctx, report));

    const { id, reference } = report;
    return { id, reference, accessKey: guestKeyOf(scope, id, 'report') };
  },

  'GET /guest-reports/:id': (scope, { params: { id }, headers }) =>
    asGuest(scope, id, headers['access-key'], async (ctx) => {
      const report = await findOwnReport(ctx, id);
      const view = presentReport(ctx, report);
      const actions = view.actions.filter((action) => action === 'delete' && report.guest?.joins);
      return {
        ...view,
        actions,
        pickUp: await pickUpOfLoss(ctx, report),
        canText: await canText(ctx, report.contact?.phone ?? ''),
      };
    }),

  'DELETE /guest-reports/:id': (scope, { params: { id }, headers }) =>
    asGuest(scope, id, headers['access-key'], async (ctx) => {
      await lockCases(ctx);
      // From when it has joined an account, only that can change it.
      if (!(await ctx.em.count(Report, { id, guest: { joins: true } })))
        throw new Problem('forbidden');
      await deleteReport(ctx, id);
    }),
});
