import { type Confirmation, issue, type SeenPartnerMatch } from '@reunion/contracts';
import { invalidField, Problem } from '@reunion/contracts/server';
import { findApprovedClaim, findConfirmedMatch, findCounterpart } from '../../model/find-case.ts';
import { findPartnerPair } from '../../model/partners.ts';
import { Report } from '../../model/report.entity.ts';
import { isActive } from '../../model/report.policy.ts';
import { queueCall } from '../../notify/call-queue.ts';
import { Call } from '../../notify/call.entity.ts';
import { subjectsOf } from '../../notify/channels.ts';
import { notifyStaff } from '../../notify/notify-staff.ts';
import { type TenantContext, type TenantScope, todayOf } from '../../platform/context.ts';
import { takeBackDeath } from '../../reports/lifecycle/deaths.ts';
import { setMatchState } from '../../reports/lifecycle/pairs.ts';
import { recordDecision } from '../../reports/lifecycle/record-change.ts';
import { transition } from '../../reports/lifecycle/transition.ts';
import { deleteReferralsOf, takeBackConfirmation, tellPeopleOf } from './end-matches.ts';
import { recordDeath, tellPartnersOf } from './follow-partner.job.ts';
import { Referral } from './referral.entity.ts';
import {
  concernsChildOf,
  decideOnPair,
  findActivePartnerOf,
  findPartnerOf,
  type Half,
  isDead,
  type Pair,
  recordWithPartner,
} from './with-partner.ts';

/** What stands in the partner's way is not named to our staff. */
function requireUnpaired({ run, report }: Half, isOurs: boolean): Promise<void> {
  return run(async (ctx) => {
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
  });
}

/** No message says where to go, since that is the partner's to tell. So the owner is also called. */
async function tellOfMatch(ctx: TenantContext, report: Report): Promise<void> {
  // From here on only staff can hand it over, since that closes another portal's case.
  recordDecision(report, { takesOver: report.direction === 'found' });
  await tellPeopleOf(ctx, report, 'match-confirmed');
  const call = { report, claimant: null, reason: 'match-confirmed' } as const;
  if (report.direction === 'lost' && (await ctx.em.count(Call, call)) === 0)
    await queueCall(ctx, call.reason, subjectsOf({ kind: call.reason, report }), null);
}

export async function confirmPartnerMatch(
  scope: TenantScope,
  id: string,
  { declinesContact }: Confirmation,
  seen: SeenPartnerMatch,
): Promise<void> {
  await decideOnPair(scope, await findActivePartnerOf(scope, id), id, seen, async (pair) => {
    const { ours, theirs, lost, found } = pair;
    if (ours.match.state === 'confirmed') return;
    const received = { match: ours.match, details: { $ne: null } };
    if (!(await ours.run(({ em }) => em.count(Referral, received))))
      throw new Problem('referral_needed');
    // Only whoever has the person can have asked them.
    if (declinesContact && ours !== found)
      throw invalidField('declinesContact', issue('found_people_only'));
    await requireUnpaired(ours, true);
    await requireUnpaired(theirs, false);

    const concernsChild = await concernsChildOf(pair, todayOf(scope));
    const silent = found.report.condition === 'deceased' || declinesContact;
    for (const half of [ours, theirs]) {
      await half.run(async (ctx) => {
        const { match, report } = half;
        Object.assign(match, { state: 'confirmed', concernsChild, silent });
        recordWithPartner(ctx, half, 'partner-match.confirmed', 'partner-confirmed');
        if (half === theirs) await notifyStaff(ctx, { kind: 'partner-confirmed', report });
        if (!silent) await tellOfMatch(ctx, report);
      });
    }
    if (declinesContact)
      await found.run((ctx) =>
        transition(ctx, found.report, { action: 'resolve', outcome: 'declines-contact' }),
      );
    else if (silent) await recordDeath(lost);
  });
}

async function takeBackDeaths({ lost, found }: Pair): Promise<void> {
  for (const { run, report } of [lost, found])
    if (report.deathUntold) await run((ctx) => takeBackDeath(ctx, report));
}

async function rejectPair(pair: Pair): Promise<void> {
  const { ours, theirs, lost, found } = pair;
  // It was someone else who died.
  if (ours.match.state === 'confirmed' && isDead(found.report) && lost.report.deathUntold)
    await lost.run((ctx) => takeBackDeath(ctx, lost.report));
  for (const half of [ours, theirs]) {
    await half.run(async (ctx) => {
      await takeBackConfirmation(ctx, half.match);
      Object.assign(half.match, { state: 'rejected', concernsChild: false, silent: false });
      recordWithPartner(ctx, half, 'partner-match.rejected', 'partner-rejected');
      await deleteReferralsOf(ctx, half.match);
      await tellPartnersOf(ctx, [half.report.id]);
    });
  }
}

export async function rejectPartnerMatch(
  scope: TenantScope,
  id: string,
  seen: SeenPartnerMatch,
): Promise<void> {
  await decideOnPair(scope, await findPartnerOf(scope, id), id, seen, async (pair) => {
    if (pair.ours.match.state !== 'rejected') await rejectPair(pair);
  });
}

/** Whoever has the person knows best. If their report still says that they died, it is the match that is wrong. */
export async function takeBackDeathOfPair(scope: TenantScope, id: string): Promise<void> {
  await decideOnPair(scope, await findPartnerOf(scope, id), id, {}, (pair) => {
    const { ours, found } = pair;
    return ours !== found && isDead(found.report) ? rejectPair(pair) : takeBackDeaths(pair);
  });
}
