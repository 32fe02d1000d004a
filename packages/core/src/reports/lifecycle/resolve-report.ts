import { endedWell, type Outcome } from '@reunion/contracts';
import { Problem } from '@reunion/plugin-sdk/server';
import { endClaims } from '../../casework/conversations/pass-to-desk.ts';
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
import type { TenantContext } from '../../platform/context.ts';
import { todayOf } from '../posting/check-report.ts';
import { markResolved } from './change-status.ts';
import { followMerged } from './merged-duplicates.ts';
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
    await followMerged(ctx, each);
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
