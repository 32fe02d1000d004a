import { issue, type NewHandover, usualOutcome } from '@reunion/contracts';
import { Problem } from '@reunion/contracts/server';
import { v7 as newId } from 'uuid';
import { addToTimeline } from '../../model/add-to-timeline.ts';
import { audit } from '../../model/audit.ts';
import { pickUpCodeOf } from '../../model/conversation-keys.ts';
import type { Conversation } from '../../model/conversation.entity.ts';
import { findApprovedClaim } from '../../model/find-claims.ts';
import { findCounterpart } from '../../model/find-pairs.ts';
import { findEditableReport } from '../../model/find-reports.ts';
import { lockCases } from '../../model/locks.ts';
import type { Report } from '../../model/report.entity.ts';
import { isActive, isStaff, isWithStaff, needsGuardianCheck } from '../../model/report.policy.ts';
import { findViewer } from '../../model/users.ts';
import { clock } from '../../platform/clock.ts';
import { sameSecret } from '../../platform/config/secret-key.ts';
import { type TenantContext, todayOf } from '../../platform/context.ts';
import { resolveReport } from '../../reports/lifecycle/resolve-report.ts';
import { Handover } from './handover.entity.ts';

/** What stands between a found report and its handover. */
export interface Terms {
  allowed: boolean;
  claim: Conversation | null;
  lost: Report | null;
  needsGuardianCheck: boolean;
}

export async function termsOf(ctx: TenantContext, found: Report): Promise<Terms> {
  const isFound = found.direction === 'found';
  const claim = await findApprovedClaim(ctx, found);
  const counterpart = isFound ? await findCounterpart(ctx, found) : null;
  const lost = counterpart && isActive(counterpart) ? counterpart : null;

  const byFinder = claim !== null && !isWithStaff(found);
  return {
    allowed: isFound && isActive(found) && (isStaff(ctx.viewer) || byFinder),
    claim,
    lost,
    needsGuardianCheck: needsGuardianCheck(
      counterpart ? [found, counterpart] : [found],
      todayOf(ctx),
    ),
  };
}

function issuesWith(ctx: TenantContext, terms: Terms, input: NewHandover): Map<string, string> {
  const issues = new Map<string, string>();
  const code = input.code.replaceAll(/[\s-]/g, '');
  if (input.codeLost && !isStaff(ctx.viewer)) issues.set('codeLost', issue('staff_only'));
  if (!terms.claim || input.codeLost) {
    if (!input.identityCheck) issues.set('identityCheck', issue('required'));
  } else if (!sameSecret(code, pickUpCodeOf(ctx, terms.claim))) {
    issues.set('code', issue(code ? 'pick_up_code_wrong' : 'required'));
  }
  if (terms.needsGuardianCheck && !input.guardianCheck) {
    issues.set('guardianCheck.relationship', issue('required'));
    issues.set('guardianCheck.evidence', issue('required'));
  }
  return issues;
}

export async function handOver(
  ctx: TenantContext,
  id: string,
  input: NewHandover,
): Promise<Handover> {
  await lockCases(ctx);
  const report = await findEditableReport(ctx, id);
  if (!isActive(report)) throw new Problem('report_closed');
  const terms = await termsOf(ctx, report);
  if (!terms.allowed) throw new Problem('forbidden');
  const issues = issuesWith(ctx, terms, input);
  if (issues.size > 0) throw new Problem('invalid_input', {}, issues);

  const { claim, lost } = terms;
  if (claim) Object.assign(claim, { state: 'collected', awaitsStaff: false });
  for (const each of lost ? [report, lost] : [report]) addToTimeline(ctx, each, 'handed-over');
  report.takenOver = true;
  audit(ctx, 'report.handed-over', id);
  await resolveReport(ctx, report, usualOutcome(report.category), { handedOver: true });

  return ctx.em.create(Handover, {
    id: newId(),
    report,
    lostReference: lost?.reference ?? null,
    receiverName: input.receiverName,
    againstCode: claim !== null && !input.codeLost,
    identityCheck: input.identityCheck,
    guardianCheck: input.guardianCheck ?? null,
    actor: await findViewer(ctx),
    createdAt: clock.now(),
  });
}

/** Its latest handover, unless it has been reopened since. */
export async function findHandover(
  { em, viewer }: TenantContext,
  report: Report,
): Promise<Handover | null> {
  if (isActive(report)) return null;
  const where = {
    report,
    ...(!isStaff(viewer) && { actor: viewer.userId }),
  };
  return em.findOne(Handover, where, { populate: ['actor'], orderBy: { id: 'desc' } });
}
