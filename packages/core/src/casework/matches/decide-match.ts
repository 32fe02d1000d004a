import type { Confirmation, Viewer } from '@reunion/contracts';
import { Problem } from '@reunion/contracts/server';
import { addToTimeline } from '../../model/add-to-timeline.ts';
import { audit } from '../../model/audit.ts';
import { findApprovedClaim } from '../../model/find-claims.ts';
import { findConfirmedMatch } from '../../model/find-pairs.ts';
import { findEditableReport } from '../../model/find-reports.ts';
import { lockCases } from '../../model/locks.ts';
import { Match, matchIdOf } from '../../model/match.entity.ts';
import type { Report } from '../../model/report.entity.ts';
import { isActive, isFoundPerson, isReporter, isStaff } from '../../model/report.policy.ts';
import { notifyReporter } from '../../notify/notify.ts';
import type { TenantContext } from '../../platform/context.ts';
import { findMergedInto } from '../../reports/lifecycle/merged-duplicates.ts';
import { resolveReport } from '../../reports/lifecycle/resolve-report.ts';
import { findShownMatch } from './list-matches.ts';

function record(ctx: TenantContext, match: Match, state: 'confirmed' | 'rejected'): void {
  match.state = state;
  audit(ctx, `match.${state}`, match.id, [], [match.lost.id, match.found.id]);
  addToTimeline(ctx, match.lost, `match-${state}`, { other: match.found });
  addToTimeline(ctx, match.found, `match-${state}`, { other: match.lost });
}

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

  for (const report of [lost, found]) {
    const earlier = await findConfirmedMatch(ctx, report);
    if (earlier?.lost === lost && earlier.found === found) return { match: earlier, isNew: false };
    if (!earlier) continue;
    // A pair with a report that was withdrawn, hidden or deleted no longer stands in the way.
    if (isActive(earlier.lost) && isActive(earlier.found)) throw new Problem('already_paired');
    record(ctx, earlier, 'rejected');
    await ctx.em.flush();
  }

  const match = await findOrAddMatch(ctx, lost, found);
  record(ctx, match, 'confirmed');
  found.takenOver ||= isFoundPerson(found);
  return { match, isNew: true };
}

async function tellReporters(
  ctx: TenantContext,
  { lost, found }: Match,
  kind: 'match-confirmed' | 'match-withdrawn',
): Promise<void> {
  const other = kind === 'match-confirmed' ? { other: found } : {};
  for (const report of [lost, ...(await findMergedInto(ctx, lost))]) {
    await notifyReporter(ctx, { kind, report, ...other });
  }
  await notifyReporter(ctx, { kind, report: found });
}

export async function confirmPair(
  ctx: TenantContext,
  { lostId, foundId, declinesContact }: Confirmation & { lostId: string; foundId: string },
): Promise<Match> {
  await lockCases(ctx);
  const lost = await findEditableReport(ctx, lostId);
  const found = await findEditableReport(ctx, foundId);

  // Handing it to the claimant would close the report of someone else.
  const claim = await findApprovedClaim(ctx, found);
  if (claim && claim.senderId !== lost.reporterId) throw new Problem('claim_approved');

  const { match, isNew } = await pairUp(ctx, lost, found);
  if (declinesContact) {
    await resolveReport(ctx, found, 'declines-contact');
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
export function canReject(viewer: Viewer, { state, lost, found }: Match): boolean {
  if (!isActive(lost) || !isActive(found)) return false;
  return isStaff(viewer) || (state === 'suggested' && isReporter(viewer, lost));
}

export function unpair(ctx: TenantContext, match: Match): void {
  if (match.state !== 'rejected') record(ctx, match, 'rejected');
}

export async function rejectMatch(ctx: TenantContext, id: string): Promise<void> {
  await lockCases(ctx);
  const match = await findMatch(ctx, id);
  if (!isActive(match.lost) || !isActive(match.found)) throw new Problem('report_closed');
  if (!canReject(ctx.viewer, match)) throw new Problem('forbidden');

  if (match.state === 'confirmed') {
    if (await findApprovedClaim(ctx, match.found)) throw new Problem('claim_approved');
    await tellReporters(ctx, match, 'match-withdrawn');
  }
  unpair(ctx, match);
}

export async function reopenMatch(ctx: TenantContext, id: string): Promise<Match> {
  await lockCases(ctx);
  const match = await findMatch(ctx, id);
  if (match.state === 'confirmed') throw new Problem('already_decided');

  match.state = 'suggested';
  audit(ctx, 'match.reopened', match.id, [], [match.lost.id, match.found.id]);
  return match;
}
