import type { Confirmation, Viewer } from '@reunion/contracts';
import { Problem } from '@reunion/contracts/server';
import { audit } from '../../model/audit.ts';
import { Conversation } from '../../model/conversation.entity.ts';
import { hasContactOf } from '../../model/conversation.policy.ts';
import {
  findApprovedClaim,
  findConfirmedMatch,
  findDuplicatesOf,
  isUntoldPair,
} from '../../model/find-case.ts';
import { findEditableReport } from '../../model/find-reports.ts';
import { lockCases } from '../../model/locks.ts';
import { Match, matchIdOf } from '../../model/match.entity.ts';
import { isMerged } from '../../model/merged-reports.ts';
import { findPartnerPair } from '../../model/partners.ts';
import type { Report } from '../../model/report.entity.ts';
import { isActive, isReporter, isStaff, isWalkIn } from '../../model/report.policy.ts';
import { areRestrictedAlike } from '../../model/restriction.ts';
import { notifyReporter } from '../../notify/notify.ts';
import type { TenantContext } from '../../platform/context.ts';
import { peopleOf, setMatchState } from '../../reports/lifecycle/pairs.ts';
import { transition } from '../../reports/lifecycle/transition.ts';
import { findShownMatch } from './list-matches.ts';

/** A pair that a person made, and not the matcher, has no evidence on record. */
async function findOrAddMatch({ em }: TenantContext, lost: Report, found: Report): Promise<Match> {
  const id = matchIdOf(lost.id, found.id);
  return (
    (await em.findOne(Match, { id })) ??
    em.create(Match, {
      id,
      lost,
      found,
      state: 'suggested',
      assessment: { score: 0, band: 'weak', evidence: [] },
      sharedAssessment: null,
      announced: true,
    })
  );
}

/** Records that the two reports are about the same person or thing. Says if that is news. */
export async function pairUp(
  ctx: TenantContext,
  lost: Report,
  found: Report,
): Promise<{ match: Match; isNew: boolean }> {
  const opposite = lost.direction === 'lost' && found.direction === 'found';
  if (!opposite || lost.category.subject !== found.category.subject)
    throw new Problem('not_a_pair');
  if (!isActive(lost) || !isActive(found)) throw new Problem('report_closed');

  if (lost.deathUntold || found.deathUntold) throw new Problem('death_untold');
  if (!areRestrictedAlike(lost, found)) throw new Problem('restrictions_differ');
  for (const report of [lost, found]) {
    if (await findPartnerPair(ctx, report)) throw new Problem('already_paired');
    const earlier = await findConfirmedMatch(ctx, report);
    if (earlier?.lost === lost && earlier.found === found) return { match: earlier, isNew: false };
    if (!earlier) continue;
    // A pair with a report that has been closed no longer stands in the way.
    if (isActive(earlier.lost) && isActive(earlier.found)) throw new Problem('already_paired');
    await setMatchState(ctx, earlier, 'rejected');
    await ctx.em.flush();
  }

  const match = await findOrAddMatch(ctx, lost, found);
  await setMatchState(ctx, match, 'confirmed');

  return { match, isNew: true };
}

async function tellReporters(
  ctx: TenantContext,
  match: Match,
  kind: 'match-confirmed' | 'match-withdrawn',
): Promise<void> {
  for (const report of await peopleOf(ctx, match)) {
    if (!isActive(report) && !isMerged(report)) continue;
    const other = kind === 'match-confirmed' && report !== match.found ? match.found : undefined;
    await notifyReporter(ctx, { kind, report, other });
  }
}

/**
 * Whether the claimant can be the owner who is behind this loss. A walk-in's or a guest's report
 * belongs to no account, so there its address or number decides, or else the word of staff.
 */
export async function mayOwnLoss(
  ctx: TenantContext,
  claim: Conversation,
  lost: Report,
): Promise<boolean> {
  const { senderId, lostReport } = claim;
  const reports = [lost, ...(await findDuplicatesOf(ctx, lost))];
  const isTheirs = (report: Report): boolean =>
    isWalkIn(report) ? hasContactOf(report, claim) : report.reporterId === senderId;
  if (reports.some(isTheirs)) return true;

  // Someone who has reported a loss of their own is more likely another person.
  const namesAnother = lostReport !== null && isActive(lostReport);
  if (!isStaff(ctx.viewer) || namesAnother || !reports.some(isWalkIn)) return false;

  if (ctx.consequences) ctx.consequences.walkIn = claim;
  return true;
}

/** The caller holds `lockCases`. */
export async function confirmPair(
  ctx: TenantContext,
  { lostId, foundId, declinesContact }: Confirmation & { lostId: string; foundId: string },
): Promise<Match> {
  const lost = await findEditableReport(ctx, lostId);
  const found = await findEditableReport(ctx, foundId);

  // Handing it to the claimant would close the report of someone else.
  const claim = await findApprovedClaim(ctx, found);
  if (claim && !(await mayOwnLoss(ctx, claim, lost))) throw new Problem('claim_approved');

  const { match, isNew } = await pairUp(ctx, lost, found);
  if (declinesContact) {
    await transition(ctx, found, { action: 'resolve', outcome: 'declines-contact' });
  } else if (isUntoldPair(match)) {
    await transition(ctx, found, { action: 'resolve', outcome: 'deceased' });
  } else if (isNew) {
    await tellReporters(ctx, match, 'match-confirmed');
  }
  return match;
}

export async function findMatch(ctx: TenantContext, id: string): Promise<Match> {
  const match = await findShownMatch(ctx, id);
  if (!match) throw new Problem('not_found');
  return match;
}

/** An owner may say "not mine". A finder may not take a suggestion away from its owner. */
export function canReject(viewer: Viewer, match: Match): boolean {
  return (
    isUnderWay(match) &&
    (isStaff(viewer) || (match.state === 'suggested' && isReporter(viewer, match.lost)))
  );
}

/** A confirmed match still bears on one report after the other has been closed. */
function isUnderWay({ state, lost, found }: Match): boolean {
  return state === 'confirmed'
    ? isActive(lost) || isActive(found)
    : isActive(lost) && isActive(found);
}

/** The caller holds `lockCases`. */
export async function rejectMatch(ctx: TenantContext, id: string): Promise<void> {
  const match = await findMatch(ctx, id);
  if (!isUnderWay(match)) throw new Problem('report_closed');
  if (!canReject(ctx.viewer, match)) throw new Problem('forbidden');
  if (match.state === 'rejected') return;

  const wasConfirmed = match.state === 'confirmed';
  if (wasConfirmed && match.lost.deathUntold) throw new Problem('death_untold');
  const claim = wasConfirmed && (await findApprovedClaim(ctx, match.found));
  // Staff can take back their own guess that a claimant is the walk-in, and leave the claim be.
  if (claim && (claim.madePair || !isWalkIn(match.lost))) throw new Problem('claim_approved');

  await setMatchState(ctx, match, 'rejected');
  if (wasConfirmed && !isUntoldPair(match)) await tellReporters(ctx, match, 'match-withdrawn');
}

export async function reopenMatch(ctx: TenantContext, id: string): Promise<Match> {
  await lockCases(ctx);
  const match = await findMatch(ctx, id);
  if (match.state === 'confirmed') throw new Problem('already_decided');

  match.state = 'suggested';
  audit(ctx, 'match.reopened', match.id, [], [match.lost.id, match.found.id]);
  return match;
}
