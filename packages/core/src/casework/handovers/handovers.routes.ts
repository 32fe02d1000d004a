import { handoverEndpoints, type ReceiptView } from '@reunion/contracts';
import { implement, Problem, type Route } from '@reunion/contracts/server';
import { audit } from '../../model/audit.ts';
import { findOwnReport } from '../../model/find-reports.ts';
import { noteRead } from '../../model/hidden-details.ts';
import { isStaff } from '../../model/report.policy.ts';
import { mentionOf } from '../../model/report.presenter.ts';
import { fullNameOf } from '../../model/users.ts';
import { type TenantScope, transaction } from '../../platform/context.ts';
import type { RequestScope } from '../../platform/http/client.ts';
import { limitFailures } from '../../platform/rate-limits.ts';
import { findHandover, handOver, termsOf } from './hand-over.ts';
import type { Handover } from './handover.entity.ts';

const WRONG_CODES = { name: 'wrong-pick-up-codes', max: 5, seconds: 15 * 60 };

function presentReceipt(scope: TenantScope, handover: Handover): ReceiptView {
  const { id, report, receiverName, againstCode, identityCheck, guardianCheck, actor } = handover;
  const { reference, title } = mentionOf(scope, report);
  return {
    id,
    reference,
    title,
    subject: report.category.subject,
    lostReference: handover.lostReference,
    receiverName,
    againstCode,
    identityCheck,
    guardianCheck,
    handedOverBy: actor ? fullNameOf(actor) : '',
    createdAt: handover.createdAt.toISOString(),
  };
}

export const handoverRoutes: Route<RequestScope>[] = implement(handoverEndpoints, {
  'GET /reports/:id/handover': (scope, { params }) =>
    transaction(scope, async (ctx) => {
      const report = await findOwnReport(ctx, params.id);
      const { allowed, claim, lost, needsGuardianCheck } = await termsOf(ctx, report);
      const handover = await findHandover(ctx, report);
      const contact = isStaff(ctx.viewer) ? lost?.contact : null;
      if (handover || (allowed && (claim || contact))) noteRead(ctx, report, ['handover']);
      return {
        canHandOver: allowed,
        needsCode: allowed && claim !== null,
        needsGuardianCheck: allowed && needsGuardianCheck,
        expectedName: (allowed && (claim?.sender.name ?? contact?.name)) || '',
        receipt: handover && presentReceipt(ctx, handover),
      };
    }),

  'POST /reports/:id/handover': async (scope, { params: { id }, body }) => {
    const { platform, tenant, viewer } = scope;
    const tried = `${id} ${viewer.userId}`;
    const counters = body.code ? [platform.rateLimits.counter(tenant.id, WRONG_CODES, tried)] : [];
    try {
      const attempt = (): Promise<Handover> => transaction(scope, (ctx) => handOver(ctx, id, body));
      return presentReceipt(scope, await limitFailures(tried, counters, attempt));
    } catch (error) {
      if (body.code && error instanceof Problem && error.issues?.has('code')) {
        await transaction(scope, async (ctx) => audit(ctx, 'pick-up-code-refused', id));
      }
      throw error;
    }
  },
});
