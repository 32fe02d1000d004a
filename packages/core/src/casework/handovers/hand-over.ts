import { endedWell, issue, type NewHandover } from '@reunion/contracts';
import { Problem } from '@reunion/contracts/server';
import { sameSecret } from '@reunion/plugin-sdk/server';
import { v7 as newId } from 'uuid';
import { addToTimeline } from '../../model/add-to-timeline.ts';
import { audit } from '../../model/audit.ts';
import { needsGuardianCheck } from '../../model/children.ts';
import { pickUpCodeOf } from '../../model/conversation-keys.ts';
import type { Conversation } from '../../model/conversation.entity.ts';
import { findApprovedClaim, findCase, findCounterpart } from '../../model/find-case.ts';
import { findEditableReport } from '../../model/find-reports.ts';
import type { Report } from '../../model/report.entity.ts';
import { isActive, isStaff, isWithStaff } from '../../model/report.policy.ts';
import { findViewer } from '../../model/users.ts';
import { clock } from '../../platform/clock.ts';
import { type TenantContext, type TenantScope, todayOf } from '../../platform/context.ts';
import { recordDecision } from '../../reports/lifecycle/record-change.ts';
import { transition } from '../../reports/lifecycle/transition.ts';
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
  // A family may close their report as soon as they hear, and before they come.
  const lost =
    counterpart && (isActive(counterpart) || endedWell(counterpart)) ? counterpart : null;

  const byFinder = claim !== null && !isWithStaff(found);
  return {
    allowed: isFound && isActive(found) && (isStaff(ctx.viewer) || byFinder),
    claim,
    lost,
    needsGuardianCheck: needsGuardianCheck(await findCase(ctx, found), todayOf(ctx)),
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

/** The caller holds `lockCases`. */
export async function handOver(
  ctx: TenantContext,
  id: string,
  input: NewHandover,
): Promise<Handover> {
  const report = await findEditableReport(ctx, id);
  if (!isActive(report)) throw new Problem('report_closed');
  const terms = await termsOf(ctx, report);
  if (!terms.allowed) throw new Problem('forbidden');
  const issues = issuesWith(ctx, terms, input);
  if (issues.size > 0) throw new Problem('invalid_input', {}, issues);

  const { claim, lost } = terms;
  if (claim) Object.assign(claim, { state: 'collected', awaitsStaff: false });
  for (const each of lost ? [report, lost] : [report]) addToTimeline(ctx, each, 'handed-over');

  audit(ctx, 'report.handed-over', id);
  await transition(ctx, report, { action: 'resolve', handedOver: true });
  recordDecision(report, { takesOver: true });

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

/** The claimant, or for staff whoever is to be told of the matched report. */
export function expectedNameOf({ viewer }: TenantScope, { claim, lost }: Terms): string {
  return claim?.sender.name ?? ((isStaff(viewer) && lost?.contact?.name) || '');
}
