import { endedWell } from '@reunion/contracts';
import {
  findApprovedClaim,
  findClaimsUnderWay,
  findConfirmedMatch,
  isUntoldPair,
  otherSideOf,
} from '../../model/find-case.ts';
import { Report } from '../../model/report.entity.ts';
import { isActive, isStaff, isWithStaff } from '../../model/report.policy.ts';
import { dropNudges, dropPromises } from '../../notify/call-queue.ts';
import { notifyStaff } from '../../notify/notify-staff.ts';
import { notifyReporter, notifySender } from '../../notify/notify.ts';
import type { TenantContext } from '../../platform/context.ts';
import type { Change } from './change.ts';
import { peopleOf, setMatchState } from './pairs.ts';

/** Whether the other report of a confirmed pair ends along with this one. */
export function endsAlong(
  ctx: TenantContext,
  report: Report,
  other: Report,
  change: Change,
): boolean {
  if (change.action !== 'resolve' || other.outcome === report.outcome) return false;
  if (report.outcome === 'deceased') return true;
  if (!endedWell(report)) return false;
  if (isStaff(ctx.viewer)) return isActive(other) || report.outcome === 'declines-contact';

  // An owner's word closes what a finder kept, but a finder's word is not enough without the code.
  const trusted = other.direction === 'found' ? !isWithStaff(other) : change.handedOver === true;
  return trusted && isActive(other);
}

/** Nobody should travel with a code for what is gone, or find it working after a reopening. */
async function endClaims(ctx: TenantContext, report: Report): Promise<boolean> {
  const claims = await findClaimsUnderWay(ctx, report);
  const wasDue = claims.some(({ state }) => state === 'approved');
  for (const conversation of claims) {
    ctx.consequences?.claims.push({
      claim: conversation,
      hasPickUpCode: conversation.state === 'approved',
    });
    Object.assign(conversation, { state: 'closed', awaitsStaff: false, madePair: false });
    await notifySender(ctx, {
      kind: 'claim-ended',
      report,
      conversation,
    });
  }
  return wasDue;
}

/** The match was right, however the case has ended. */
function keepsPair(report: Report): boolean {
  return endedWell(report) || report.outcome === 'deceased' || report.outcome === 'transferred';
}

/** A pair that was right stays on record, so that it counts once. Otherwise the search goes on. */
async function leaveMatch(
  ctx: TenantContext,
  report: Report,
  change: Change,
  wasActive: boolean,
): Promise<boolean> {
  const match = await findConfirmedMatch(ctx, report);
  const other = match && otherSideOf(match, report);
  if (!match || !other || endsAlong(ctx, report, other, change)) return false;
  if (keepsPair(report) && !wasActive) return false;

  const claim = await findApprovedClaim(ctx, other);
  const kind = keepsPair(report) || claim ? 'match-closed' : 'match-withdrawn';
  if (!keepsPair(report)) {
    await setMatchState(ctx, match, 'suggested');
    if (claim) claim.madePair = false;
  }
  if (!isActive(other)) return false;

  for (const each of isUntoldPair(match) ? [] : await peopleOf(ctx, match)) {
    // The duplicates of such a report hear of its end in their own right.
    if (each === report || (keepsPair(report) && each.mergedIntoId === report.id)) continue;
    await dropPromises(ctx, each, ['match-confirmed']);
    await notifyReporter(ctx, { kind, report: each });
  }
  if (isWithStaff(other) && !isStaff(ctx.viewer))
    await notifyStaff(ctx, { kind: 'match-ended', report: other });
  return true;
}

/** Ends what rested on a report that has left the search. Says whether that cancels a handover. */
export async function endCase(
  ctx: TenantContext,
  report: Report,
  change: Change,
  wasActive: boolean,
): Promise<boolean> {
  await dropPromises(ctx, report, [
    'match-confirmed',
    'claim-approved',
    'handover-due',
    'owner-found',
    'case-urgent',
  ]);
  await dropNudges(ctx, report);
  const hadClaim = await endClaims(ctx, report);
  const hadMatch = await leaveMatch(ctx, report, change, wasActive);
  return (hadClaim || hadMatch) && !endedWell(report);
}
