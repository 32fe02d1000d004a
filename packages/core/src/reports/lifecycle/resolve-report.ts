import { endedWell, type Outcome } from '@reunion/contracts';
import { Problem } from '@reunion/contracts/server';
import { Conversation } from '../../model/conversation.entity.ts';
import { UNDER_WAY } from '../../model/conversation.policy.ts';
import { findCounterpart } from '../../model/find-pairs.ts';
import { lockReport } from '../../model/find-reports.ts';
import type { Report } from '../../model/report.entity.ts';
import {
  isActive,
  isKnownChild,
  isStaff,
  isWithStaff,
  needsGuardianCheck,
} from '../../model/report.policy.ts';
import { notifySender } from '../../notify/notify.ts';
import { type TenantContext, todayOf } from '../../platform/context.ts';
import { markResolved } from './change-status.ts';
import { restoreDuplicates } from './merged-duplicates.ts';
import { recordChange } from './record-change.ts';

interface Grounds {
  /** A handover has been recorded, with all the checks that it asks for. */
  handedOver?: boolean;
}

/** Whether the other report of a confirmed pair ends along with this one. */
function endsAlong(ctx: TenantContext, report: Report, other: Report, grounds: Grounds): boolean {
  if (!endedWell(report) || other.outcome === report.outcome) return false;
  if (isStaff(ctx.viewer)) return isActive(other) || report.outcome === 'declines-contact';

  // An owner's word closes what a finder kept, but a finder's word is not enough without the code.
  const trusted = other.direction === 'found' ? !isWithStaff(other) : grounds.handedOver === true;
  return trusted && isActive(other);
}

function protectChildren(ctx: TenantContext, pair: Report[], closing: Report[]): void {
  const today = todayOf(ctx);
  const [{ outcome, category } = {}] = closing;
  const knownChild = pair.some((report) => isKnownChild(report, today));
  if (outcome === 'declines-contact') {
    if (knownChild || category?.subject !== 'person') throw new Problem('adults_only');
    return;
  }

  // A report on its own with no age is only a record to close: nobody is waiting to collect.
  const found = closing.find(({ direction }) => direction === 'found');
  if (found && (knownChild || (pair.length > 1 && needsGuardianCheck(pair, today)))) {
    throw new Problem('guardian_check_required');
  }
}

async function close(ctx: TenantContext, report: Report, outcome: Outcome): Promise<void> {
  markResolved(ctx, report, outcome);
  await recordChange(ctx, 'report.resolved', report, ['status', 'outcome']);
}

/** All that follows once a report has been given an outcome. The caller holds `lockCases`. */
export async function followResolution(
  ctx: TenantContext,
  report: Report,
  outcome: Outcome,
  grounds: Grounds = {},
): Promise<void> {
  const other = await findCounterpart(ctx, report);
  const pair = other ? [report, other] : [report];
  const closing = other && endsAlong(ctx, report, other, grounds) ? pair : [report];
  if (endedWell(report) && !grounds.handedOver) protectChildren(ctx, pair, closing);

  for (const each of closing) {
    if (each !== report) await close(ctx, await lockReport(ctx, { id: each.id }), outcome);
    await endClaims(ctx, each);
    await restoreDuplicates(ctx, each);
  }
}

/** Closes a report and its confirmed match. The caller holds `lockCases`. */
export async function resolveReport(
  ctx: TenantContext,
  report: Report,
  outcome: Outcome,
  grounds?: Grounds,
): Promise<void> {
  await close(ctx, report, outcome);
  await followResolution(ctx, report, outcome, grounds);
}

/** Nobody should travel with a code for what is gone, or find it working after a reopening. */
async function endClaims(ctx: TenantContext, report: Report): Promise<void> {
  for (const conversation of await ctx.em.find(Conversation, {
    report,
    kind: 'claim',
    state: UNDER_WAY,
  })) {
    Object.assign(conversation, { state: 'closed', awaitsStaff: false });
    await notifySender(ctx, { kind: 'claim-ended', report, conversation });
  }
}
