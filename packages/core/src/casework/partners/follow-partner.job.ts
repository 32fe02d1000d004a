import { endedWell, type Outcome } from '@reunion/contracts';
import { z } from 'zod';
import { findTenantBy } from '../../model/find-tenants.ts';
import { isOffered } from '../../model/partners.ts';
import type { ReportChange } from '../../model/reactions.ts';
import type { Report } from '../../model/report.entity.ts';
import { isActive, isStaff } from '../../model/report.policy.ts';
import {
  systemScope,
  type TenantContext,
  type TenantScope,
  todayOf,
} from '../../platform/context.ts';
import { runSql } from '../../platform/db/run-sql.ts';
import { arrayOf, sql } from '../../platform/db/sql.ts';
import { defineJob } from '../../platform/jobs/job.ts';
import { enqueue } from '../../platform/jobs/outbox.ts';
import { refusalOf } from '../../reports/lifecycle/guards.ts';
import { transition } from '../../reports/lifecycle/transition.ts';
import { sweepAttachments } from '../attachments/attachments.ts';
import { endHalf } from './end-matches.ts';
import {
  concernsChildOf,
  findHalf,
  type Half,
  isDead,
  type Pair,
  pairOf,
  withPartner,
} from './with-partner.ts';

const FOLLOWED = ['photos', 'properties.age', 'properties.dateOfBirth'];

const payload = z.object({
  id: z.uuid(),
  partnerId: z.uuid(),
  /** Staff closed our report. A family's word closes only their own. */
  byStaff: z.boolean().optional(),
});
type Following = z.output<typeof payload>;

/** A photo that was removed from a report is erased, and so are its copies. */
async function dropCopiesOfRemovedPhotos({ ours, theirs }: Pair): Promise<void> {
  const kept = arrayOf(ours.report.photos.map(({ id }) => id));
  await theirs.run(async (ctx) => {
    await runSql(
      ctx,
      sql`update attachments set referral_id = null where source_id <> all(${kept}::uuid[])
      and referral_id in (select id from referrals where match_id = ${theirs.match.id})`,
    );
    await sweepAttachments(ctx);
  });
}

/** If the lifecycle allows it. A found child is closed only by its handover. */
function closeAlong({ run, report }: Half, outcome: Outcome): Promise<void> {
  const change = {
    action: 'resolve',
    outcome,
    handedOver: report.direction === 'lost',
    by: 'system',
  } as const;
  return run(async (ctx) => {
    if (!report.deathUntold && !(await refusalOf(ctx, report, change)))
      await transition(ctx, report, change);
  });
}

/** The report closes once its own people have been told. */
export function recordDeath({ run, report }: Half): Promise<void> {
  return run((ctx) =>
    transition(ctx, report, { action: 'resolve', outcome: 'deceased', by: 'system' }),
  );
}

/** Its family is still waiting, or has been promised the person back. */
function isAwaited(lost: Report): boolean {
  return isActive(lost) || endedWell(lost);
}

/** Carries the end of one report of a confirmed pair over to the other. */
async function carryOutcomeOver({ ours, lost, found }: Pair, byStaff: boolean): Promise<void> {
  if (isDead(found.report) && isAwaited(lost.report) && !lost.report.deathUntold)
    return recordDeath(lost);

  const [open, ended] = isActive(lost.report) ? [lost, found] : [found, lost];
  const { outcome } = ended.report;
  if (!isActive(open.report) || !outcome) return;
  if (ended === lost && outcome === 'deceased') return recordDeath(found);
  const counts = ended === found || (ended === ours && byStaff);
  if (counts && endedWell(ended.report)) await closeAlong(open, outcome);
}

/** Says whether the pair stays. */
async function followConfirmed(pair: Pair, today: string, byStaff: boolean): Promise<boolean> {
  const { ours, lost, found } = pair;
  if (lost.report.deletedAt ?? found.report.deletedAt) return false;
  if (!ours.match.concernsChild && (await concernsChildOf(pair, today))) {
    for (const { run, match } of [lost, found])
      await run(async () => Object.assign(match, { concernsChild: true }));
  }
  await carryOutcomeOver(pair, byStaff);

  // Whoever must call the family needs the referral, and whoever has the person has yet to record the handover.
  if (lost.report.deathUntold && isDead(found.report)) return true;
  return isActive(found.report) && isAwaited(lost.report);
}

/** Brings both sides of a match into line with their reports as they are now. It can be repeated. */
export async function followPartner(
  scope: TenantScope,
  { id, partnerId, byStaff = false }: Following,
): Promise<void> {
  const partner = await findTenantBy(scope.platform, 'id', partnerId);
  if (!partner) return;
  await withPartner(systemScope(scope.platform, scope.tenant), partner, async (own, other) => {
    const [ours, theirs] = [await findHalf(own, id), await findHalf(other, id)];
    const halves = [ours, theirs].filter((half) => half !== undefined);
    if (ours && theirs) {
      const pair = pairOf(ours, theirs);
      const stays =
        ours.match.state === 'confirmed'
          ? await followConfirmed(pair, todayOf(scope), byStaff)
          : halves.every(({ report }) => isOffered(report));
      if (stays) return dropCopiesOfRemovedPhotos(pair);
    }
    const hasMoved = halves.some(({ report }) => report.outcome === 'transferred');
    for (const half of halves) await endHalf(half, hasMoved ? 'match-closed' : undefined);
  });
}

export const followPartnerJob = defineJob({
  name: 'follow-partner',
  lane: 'normal',
  payload,
  run: followPartner,
});

export function findMatchesOf(scope: TenantScope, reportIds: string[]): Promise<Following[]> {
  return runSql(
    scope,
    sql`select id, partner_id as "partnerId" from partner_matches
    where report_id = any(${arrayOf(reportIds)}::uuid[])`,
  );
}

/** Call it also before these are erased: the job then finds our side gone, and deletes the partner's. */
export async function tellPartnersOf(
  ctx: TenantContext,
  reportIds: string[],
  byStaff = false,
): Promise<void> {
  for (const match of await findMatchesOf(ctx, reportIds))
    enqueue(ctx, followPartnerJob, { ...match, byStaff });
}

export async function followCaseWithPartners(
  ctx: TenantContext,
  { event, report, fields }: ReportChange,
): Promise<void> {
  const matters = !isOffered(report) || fields.some((field) => FOLLOWED.includes(field));
  if (event === 'report.created' || report.category.subject === 'item' || !matters) return;
  const reportIds = [report.id, report.mergedIntoId ?? report.id];
  await tellPartnersOf(ctx, reportIds, isStaff(ctx.viewer) && fields.includes('outcome'));
}
