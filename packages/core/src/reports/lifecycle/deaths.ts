import { endedWell, type NotificationKind } from '@reunion/contracts';
import { Problem } from '@reunion/contracts/server';
import { addToTimeline } from '../../model/add-to-timeline.ts';
import { audit } from '../../model/audit.ts';
import { findCase, findConfirmedMatch, isUntoldPair } from '../../model/find-case.ts';
import { findPartnerPair } from '../../model/partners.ts';
import { react } from '../../model/reactions.ts';
import { Report } from '../../model/report.entity.ts';
import { hasAccount, isActive, isStaff } from '../../model/report.policy.ts';
import { dropPromises, queueCall } from '../../notify/call-queue.ts';
import { Call } from '../../notify/call.entity.ts';
import { subjectsOf } from '../../notify/channels.ts';
import { DEATH } from '../../notify/notification-kinds.ts';
import { isSystem, type TenantContext } from '../../platform/context.ts';
import { type Guard, outcomeOf } from './change.ts';
import { setMatchState } from './pairs.ts';

// Software never tells of a death. Recording one makes calls, and the case stays as its people
// know it until staff have made the last of them.

/** Its reporter has an account or a link, and would read the outcome there. */
export function hasOwnPage(report: Report): boolean {
  return hasAccount(report) || report.guest !== null;
}

/** Every missing person has a family, also if staff have yet to find out how to reach it. */
function hasSomeoneToTell(report: Report): boolean {
  return report.direction === 'lost' || hasOwnPage(report);
}

function callAbout(ctx: TenantContext, report: Report, kind: NotificationKind): Promise<Call> {
  const role = report.direction === 'lost' ? 'owner' : 'finder';
  const name = report.contact?.name ?? '';
  ctx.consequences?.told.push({ role, name, kind, channels: ['call'], report });
  return queueCall(ctx, kind, subjectsOf({ kind, report }), null);
}

/** Whoever has been told of a death that is taken back must hear that from a person too. */
export async function correctDeath(ctx: TenantContext, report: Report): Promise<void> {
  if (hasSomeoneToTell(report)) await callAbout(ctx, report, 'death-corrected');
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
    await dropPromises(ctx, each, ['match-confirmed', 'case-urgent', 'death-corrected']);
    await react(ctx, 'deathRecorded', each);
    if (hasSomeoneToTell(each)) await callAbout(ctx, each, DEATH);
  }
  return true;
}

function countCallsDue({ em }: TenantContext, reports: Report[]): Promise<number> {
  return em.count(Call, { report: reports, reason: DEATH });
}

export const respectDeaths: Guard = async (ctx, report, change) => {
  const outcome = change.action === 'resolve' ? outcomeOf(report, change) : null;
  // A refusal would tell its reporter that something has happened.
  if (!isStaff(ctx.viewer) || isSystem(ctx.viewer) || change.by === 'system') return undefined;
  if (outcome === 'deceased') return undefined;
  if (report.deathUntold || change.kept?.deathUntold) return new Problem('death_untold');
  const isDead = report.condition === 'deceased';
  // The partner has a call to make on the strength of this report.
  const saysDead = report.outcome === 'deceased' || (isDead && isActive(report));
  if (saysDead && (await findPartnerPair(ctx, report))) return new Problem('death_untold');
  const hidesIt = change.kept && change.kept.condition !== 'deceased';
  return isDead && (hidesIt || endedWell({ outcome })) ? new Problem('person_deceased') : undefined;
};

/** It was a mistake. The caller holds `lockCases`. */
export async function takeBackDeath(ctx: TenantContext, report: Report): Promise<void> {
  const reports = (await findCase(ctx, report)).filter(({ deathUntold }) => deathUntold);
  for (const each of reports) {
    const wasUntold = await ctx.em.nativeDelete(Call, { report: each, reason: DEATH });
    if (!wasUntold) await correctDeath(ctx, each);
    each.deathUntold = false;
    audit(ctx, 'case.death-taken-back', each.id);
    addToTimeline(ctx, each, 'death-taken-back');
  }
  // It was this match that said so.
  const match = await findConfirmedMatch(ctx, report);
  if (match && isUntoldPair(match)) await setMatchState(ctx, match, 'rejected');
}
