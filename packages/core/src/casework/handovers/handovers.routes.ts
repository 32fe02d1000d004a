import { handoverEndpoints, type HandoverPart, type ReceiptView } from '@reunion/contracts';
import { implement, Problem, type Route } from '@reunion/contracts/server';
import { audit } from '../../model/audit.ts';
import { findOwnReport } from '../../model/find-reports.ts';
import { noteRead } from '../../model/hidden-details.ts';
import { isSameOwner, type Owner } from '../../model/owners.ts';
import { pickUpOfLoss } from '../../model/pick-up.ts';
import { isStaff } from '../../model/report.policy.ts';
import { mentionOf } from '../../model/report.presenter.ts';
import { decide } from '../../model/versions.ts';
import { type TenantContext, transaction } from '../../platform/context.ts';
import type { RequestScope } from '../../platform/http/client.ts';
import { limitFailures } from '../../platform/rate-limits.ts';
import { listDueHandovers } from './due-handovers.ts';
import { expectedNameOf, handOver, termsOf } from './hand-over.ts';
import { awaitedBy, findParts, type Part } from './parts.ts';
import { findHandovers, presentReceipt } from './receipts.ts';

const WRONG_CODES = { name: 'wrong-pick-up-codes', max: 5, seconds: 15 * 60 };

function presentPart(ctx: TenantContext, part: Part, owner: Owner): HandoverPart {
  const { report, openClaims } = part;
  const expectedName = expectedNameOf(ctx, part);
  if (expectedName) noteRead(ctx, report, ['handover']);
  return {
    ...mentionOf(ctx, report),
    version: report.version,
    awaitedBy: awaitedBy(part, owner),
    expectedName,
    openClaims: openClaims.filter((claim) => !isSameOwner(owner, { claim })).length,
  };
}

export const handoverRoutes: Route<RequestScope>[] = implement(handoverEndpoints, {
  'GET /due-handovers': (scope, { query }) =>
    transaction(scope, (ctx) => listDueHandovers(ctx, query)),

  'GET /reports/:id/handover': (scope, { params }) =>
    transaction(scope, async (ctx) => {
      const report = await findOwnReport(ctx, params.id);
      const terms = await termsOf(ctx, report);
      const { allowed, claim, needsGuardianCheck } = terms;
      const expectedName = allowed ? expectedNameOf(ctx, terms) : '';
      const parts = allowed && isStaff(ctx.viewer) ? await findParts(ctx, report) : undefined;

      const receipts: ReceiptView[] = [];
      for (const handover of await findHandovers(ctx, report))
        receipts.push(await presentReceipt(ctx, handover));
      if (receipts.length > 0 || expectedName) noteRead(ctx, report, ['handover']);
      return {
        canHandOver: allowed,
        needsCode: allowed && claim !== null,
        needsGuardianCheck: allowed && needsGuardianCheck,
        expectedName,
        container: parts?.container ? presentPart(ctx, parts.container, terms) : null,
        contents: parts?.contents.map((part) => presentPart(ctx, part, terms)) ?? [],
        pickUp: await pickUpOfLoss(ctx, report),
        receipt: receipts[0] ?? null,
        earlierReceipts: receipts.slice(1),
      };
    }),

  'POST /reports/:id/handover': async (scope, { params: { id }, headers, body }) => {
    const { platform, tenant, viewer } = scope;
    const tried = `${id} ${viewer.userId}`;
    // With an identity check in its place the code is not looked at, so it is no guess.
    const triesCode = body.code !== '' && !(body.codeLost && isStaff(viewer));
    const counters = triesCode ? [platform.rateLimits.counter(tenant.id, WRONG_CODES, tried)] : [];
    try {
      return await limitFailures(tried, counters, () =>
        decide(scope, headers, async (ctx) => presentReceipt(ctx, await handOver(ctx, id, body))),
      );
    } catch (error) {
      if (body.code && error instanceof Problem && error.issues?.has('code')) {
        await transaction(scope, async (ctx) => audit(ctx, 'pick-up-code-refused', id));
      }
      throw error;
    }
  },
});
