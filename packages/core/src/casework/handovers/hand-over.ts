import { HANDOVER_DETAILS, type HandoverMethod, issue, type NewHandover } from '@reunion/contracts';
import { Problem } from '@reunion/contracts/server';
import { sameSecret } from '@reunion/plugin-sdk/server';
import { v7 as newId } from 'uuid';
import { addToTimeline } from '../../model/add-to-timeline.ts';
import { audit } from '../../model/audit.ts';
import { pickUpCodeOf } from '../../model/conversation-keys.ts';
import { caseNeedsGuardianCheck } from '../../model/find-case.ts';
import { findEditableReport } from '../../model/find-reports.ts';
import { Handover } from '../../model/handover.entity.ts';
import { findOwner, isSameOwner, type Owner } from '../../model/owners.ts';
import type { Report } from '../../model/report.entity.ts';
import { isActive, isStaff, isWithStaff } from '../../model/report.policy.ts';
import { findViewer } from '../../model/users.ts';
import { tellOwner } from '../../notify/tell-owner.ts';
import { clock } from '../../platform/clock.ts';
import type { TenantContext, TenantScope } from '../../platform/context.ts';
import { recordDecision } from '../../reports/lifecycle/record-change.ts';
import { transition } from '../../reports/lifecycle/transition.ts';
import { packParts } from './parts.ts';

/** What stands between a found report and its handover. */
export interface Terms extends Owner {
  allowed: boolean;
  needsGuardianCheck: boolean;
}

export async function termsOf(ctx: TenantContext, found: Report): Promise<Terms> {
  const isFound = found.direction === 'found';
  const { claim, lost } = await findOwner(ctx, found);

  const isDead = found.deathUntold || found.condition === 'deceased';
  const byFinder = claim !== null && !isWithStaff(found);
  return {
    allowed: isFound && isActive(found) && !isDead && (isStaff(ctx.viewer) || byFinder),
    claim,
    lost,
    needsGuardianCheck: await caseNeedsGuardianCheck(ctx, found),
  };
}

/** Nobody is at the desk to show a code for what goes by courier. */
function isAgainstCode({ claim }: Owner, { codeLost, method, code }: NewHandover): boolean {
  return claim !== null && !codeLost && (method !== 'courier' || code !== '');
}

function issuesWith(
  ctx: TenantContext,
  found: Report,
  terms: Terms,
  input: NewHandover,
): Map<string, string> {
  const issues = new Map<string, string>();
  const code = input.code.replaceAll(/[\s-]/g, '');
  if (input.codeLost && !isStaff(ctx.viewer)) issues.set('codeLost', issue('staff_only'));
  if (input.method !== 'collection') {
    if (!isStaff(ctx.viewer)) return issues.set('method', issue('staff_only'));
    if (found.category.subject === 'person') return issues.set('method', issue('things_only'));
  }
  for (const field of HANDOVER_DETAILS[input.method]) {
    if (!input[field]) issues.set(field, issue('required'));
  }
  if (!terms.claim || !isAgainstCode(terms, input)) {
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

/** What was typed for another method is not kept. */
function detailsOf(input: NewHandover): Pick<Handover, keyof NewHandover & keyof Handover> {
  const { method, receiverName, identityCheck, guardianCheck = null } = input;
  const details = { onBehalfOf: '', authorityCheck: '', carrier: '', trackingNumber: '' };
  for (const field of HANDOVER_DETAILS[method]) details[field] = input[field];
  return { method, receiverName, identityCheck, guardianCheck, ...details };
}

/** An owner who was not there hears how it has left, once for the bag and all in it. */
async function tellOfReturn(
  ctx: TenantContext,
  owners: Owner[],
  method: HandoverMethod,
): Promise<void> {
  for (const [at, owner] of owners.entries()) {
    if (!owners.slice(0, at).some((earlier) => isSameOwner(earlier, owner)))
      await tellOwner(ctx, owner, method === 'courier' ? 'sent' : 'with-proxy');
  }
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
  if (report.deathUntold && isStaff(ctx.viewer)) throw new Problem('death_untold');
  if (!terms.allowed) throw new Problem('forbidden');
  const issues = issuesWith(ctx, report, terms, input);
  if (issues.size > 0) throw new Problem('invalid_input', {}, issues);

  const along = await packParts(ctx, report, terms, input);
  const owners = [terms, ...along];
  const things = [
    { report, ...terms },
    // The owner may have claimed the contents too, and must not hear that those have gone elsewhere.
    ...along.map((part) => ({
      ...part,
      claim:
        part.claim ??
        part.openClaims.find((claim) => owners.some((owner) => isSameOwner(owner, { claim }))) ??
        null,
    })),
  ];
  for (const { report: found, claim, lost } of things) {
    if (claim) Object.assign(claim, { state: 'collected', awaitsStaff: false });
    for (const each of lost ? [found, lost] : [found]) addToTimeline(ctx, each, 'handed-over');
    audit(ctx, 'report.handed-over', found.id);
  }

  // Closing a bag closes what is in it.
  const outermost = along.find((part) => part.report.id === report.containerId)?.report ?? report;
  await transition(ctx, outermost, { action: 'resolve', handedOver: true });

  const shared = {
    ...detailsOf(input),
    againstCode: isAgainstCode(terms, input),
    actor: await findViewer(ctx),
    createdAt: clock.now(),
  };
  const record = (found: Report, { claim, lost }: Owner, alongWithId: string | null): Handover => {
    recordDecision(found, { takesOver: true });
    return ctx.em.create(Handover, {
      ...shared,
      id: newId(),
      report: found,
      officeId: found.officeId,
      lostReference: lost?.reference ?? null,
      claimId: claim?.id ?? null,
      alongWithId,
    });
  };
  const handover = record(report, terms, null);
  for (const part of things.slice(1)) record(part.report, part, handover.id);

  if (input.method !== 'collection') await tellOfReturn(ctx, things, input.method);
  return handover;
}

/** The claimant, or for staff whoever is to be told of the matched report. */
export function expectedNameOf({ viewer }: TenantScope, { claim, lost }: Owner): string {
  return claim?.sender.name ?? ((isStaff(viewer) && lost?.contact?.name) || '');
}
