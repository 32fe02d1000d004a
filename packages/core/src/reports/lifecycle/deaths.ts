import { endedWell } from '@reunion/contracts';
import { Problem } from '@reunion/contracts/server';
import { addToTimeline } from '../../model/add-to-timeline.ts';
import { audit } from '../../model/audit.ts';
import { findCase, findConfirmedMatch, isUntoldPair } from '../../model/find-case.ts';
import { Report } from '../../model/report.entity.ts';
import { hasAccount, isStaff } from '../../model/report.policy.ts';
import { dropPromises, queueCall } from '../../notify/call-queue.ts';
import { Call } from '../../notify/call.entity.ts';
import { subjectsOf } from '../../notify/channels.ts';
import { DEATH } from '../../notify/notification-kinds.ts';
import type { TenantContext } from '../../platform/context.ts';
import { type Guard, outcomeOf } from './change.ts';
import { setMatchState } from './pairs.ts';

// Software never tells of a death. Recording one makes calls, and the case stays as its people
// know it until staff have made the last of them.

/** A finder with an account or a link would read the outcome on their report's page. */
function hasSomeoneToTell(report: Report): boolean {
  const readsIt = report.direction === 'lost' || hasAccount(report) || report.guest !== null;
  return readsIt && report.outcome !== 'deceased';
}

/** Makes the calls, and says whether there are any. If not, the case can close at once. */
export async function awaitTelling(ctx: TenantContext, report: Report): Promise<boolean> {
  const reports = (await findCase(ctx, report)).filter(({ outcome }) => outcome !== 'deceased');
  if (report.deathUntold) return (await countCallsDue(ctx, reports)) > 0;
  if (!reports.some(hasSomeoneToTell)) return false;

  for (const each of reports) {
    each.deathUntold = true;
    audit(ctx, 'case.death-recorded', each.id);
    addToTimeline(ctx, each, 'death-recorded');
    // Good news that has yet to leave must not.
    await dropPromises(ctx, each, ['match-confirmed', 'case-urgent']);
    if (!hasSomeoneToTell(each)) continue;
    await queueCall(ctx, DEATH, subjectsOf({ kind: DEATH, report: each }), null);
    const role = each.direction === 'lost' ? 'owner' : 'finder';
    const name = each.contact?.name ?? '';
    ctx.consequences?.told.push({ role, name, kind: DEATH, channels: ['call'], report: each });
  }
  return true;
}

export function countCallsDue({ em }: TenantContext, reports: Report[]): Promise<number> {
  return em.count(Call, { report: reports, reason: DEATH });
}

export const respectDeaths: Guard = async (ctx, report, change) => {
  const outcome = change.action === 'resolve' ? outcomeOf(report, change) : null;
  // A refusal would tell its reporter that something has happened.
  if (!isStaff(ctx.viewer) || change.by === 'system') return undefined;
  if (outcome === 'deceased') return undefined;
  if (report.deathUntold || change.kept?.deathUntold) return new Problem('death_untold');
  const isDead = report.condition === 'deceased';
  const hidesIt = change.kept && change.kept.condition !== 'deceased';
  return isDead && (hidesIt || endedWell({ outcome })) ? new Problem('person_deceased') : undefined;
};

/** It was a mistake, and nobody has been told. The caller holds `lockCases`. */
export async function takeBackDeath(ctx: TenantContext, report: Report): Promise<void> {
  const reports = (await findCase(ctx, report)).filter(({ deathUntold }) => deathUntold);
  await ctx.em.nativeDelete(Call, { report: reports, reason: DEATH });
  for (const each of reports) {
    each.deathUntold = false;
    audit(ctx, 'case.death-taken-back', each.id);
    addToTimeline(ctx, each, 'death-taken-back');
  }
  // It was this match that said so.
  const match = await findConfirmedMatch(ctx, report);
  if (match && isUntoldPair(match)) await setMatchState(ctx, match, 'rejected');
}
