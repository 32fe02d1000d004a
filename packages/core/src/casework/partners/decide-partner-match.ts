import type { SeenVersions } from '@reunion/contracts';
import { Problem } from '@reunion/contracts/server';
import { needsGuardianCheck } from '../../model/children.ts';
import {
  findApprovedClaim,
  findConfirmedMatch,
  findCounterpart,
  findDuplicatesOf,
} from '../../model/find-case.ts';
import { findPartnerPair } from '../../model/partners.ts';
import { Report } from '../../model/report.entity.ts';
import { isActive } from '../../model/report.policy.ts';
import { notifyStaff } from '../../notify/notify-staff.ts';
import { type TenantScope, todayOf } from '../../platform/context.ts';
import { takeBackDeath } from '../../reports/lifecycle/deaths.ts';
import { setMatchState } from '../../reports/lifecycle/pairs.ts';
import { recordDecision } from '../../reports/lifecycle/record-change.ts';
import { transition } from '../../reports/lifecycle/transition.ts';
import { deleteReferralsOf, takeBackConfirmation, tellPeopleOf } from './end-matches.ts';
import { Referral } from './referral.entity.ts';
import { decideOnPair, type Half, type Pair, recordWithPartner } from './with-partner.ts';

/** Gives the reports of its case. What stands in the partner's way is not named to our staff. */
async function requireUnpaired(half: Half, isOurs: boolean): Promise<Report[]> {
  return half.run(async (ctx) => {
    const { report } = half;
    const other = await findCounterpart(ctx, report);
    const isPaired = (other && isActive(other)) || (await findPartnerPair(ctx, report));
    const obstacle =
      (report.deathUntold && 'death_untold') ||
      (isPaired && 'already_paired') ||
      ((await findApprovedClaim(ctx, report)) && 'claim_approved');
    if (obstacle) throw new Problem(isOurs ? obstacle : 'partner_match_ended');
    // A pair with a report that has been closed no longer stands in the way.
    const earlier = await findConfirmedMatch(ctx, report);
    if (earlier) await setMatchState(ctx, earlier, 'rejected');
    return [report, ...(await findDuplicatesOf(ctx, report))];
  });
}

export function confirmPartnerMatch(
  scope: TenantScope,
  id: string,
  seen?: SeenVersions,
): Promise<void> {
  return decideOnPair(scope, id, seen, async ({ ours, theirs, lost, found }) => {
    if (ours.match.state === 'confirmed') return;
    const received = { match: ours.match, details: { $ne: null } };
    if (!(await ours.run(({ em }) => em.count(Referral, received))))
      throw new Problem('referral_needed');

    const reports = [
      ...(await requireUnpaired(ours, true)),
      ...(await requireUnpaired(theirs, false)),
    ];
    const concernsChild = needsGuardianCheck(reports, todayOf(scope));
    const silent = found.report.condition === 'deceased';
    for (const half of [ours, theirs]) {
      await half.run(async (ctx) => {
        const { match, report } = half;
        Object.assign(match, { state: 'confirmed', concernsChild, silent });
        recordWithPartner(ctx, half, 'partner-match.confirmed', 'partner-confirmed');
        if (half === theirs) await notifyStaff(ctx, { kind: 'partner-confirmed', report });
        if (silent) return;
        // From here on only staff can hand it over, since that closes another portal's case.
        recordDecision(report, { takesOver: half === found });
        await tellPeopleOf(ctx, report, 'match-confirmed');
      });
    }
    if (silent)
      await lost.run((ctx) =>
        transition(ctx, lost.report, { action: 'resolve', outcome: 'deceased', by: 'system' }),
      );
  });
}

export async function rejectPair({ ours, theirs }: Pair): Promise<void> {
  for (const half of [ours, theirs]) {
    await half.run(async (ctx) => {
      const { match, report } = half;
      if (match.silent && report.deathUntold) await takeBackDeath(ctx, report);
      await takeBackConfirmation(ctx, match);
      Object.assign(match, { state: 'rejected', concernsChild: false, silent: false });
      recordWithPartner(ctx, half, 'partner-match.rejected', 'partner-rejected');
      await deleteReferralsOf(ctx, match);
    });
  }
}

export function rejectPartnerMatch(
  scope: TenantScope,
  id: string,
  seen?: SeenVersions,
): Promise<void> {
  return decideOnPair(scope, id, seen, async (pair) => {
    if (pair.ours.match.state !== 'rejected') await rejectPair(pair);
  });
}
