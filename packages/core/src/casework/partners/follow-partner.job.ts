import { endedWell, type Outcome } from '@reunion/contracts';
import { z } from 'zod';
import { findTenantBy } from '../../model/find-tenants.ts';
import { isOffered, isWithheldFromPartners } from '../../model/partners.ts';
import type { ReportChange } from '../../model/reactions.ts';
import { isActive, isStaff } from '../../model/report.policy.ts';
import { systemScope, type TenantContext, type TenantScope } from '../../platform/context.ts';
import { runSql } from '../../platform/db/run-sql.ts';
import { arrayOf, sql } from '../../platform/db/sql.ts';
import { defineJob } from '../../platform/jobs/job.ts';
import { enqueue } from '../../platform/jobs/outbox.ts';
import { refusalOf } from '../../reports/lifecycle/guards.ts';
import { transition } from '../../reports/lifecycle/transition.ts';
import { sweepAttachments } from '../attachments/attachments.ts';
import { endHalf } from './end-matches.ts';
import { findHalf, type Half, type Pair, pairOf, withPartner } from './with-partner.ts';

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

/** Says whether the lifecycle allowed it. A found child is closed only by its handover. */
function closeAlong(half: Half, closed: Half, outcome: Outcome): Promise<boolean> {
  const handedOver = closed.report.direction === 'found';
  const change = { action: 'resolve', outcome, handedOver, by: 'system' } as const;
  return half.run(async (ctx) => {
    if (half.report.deathUntold && outcome !== 'deceased') return false;
    if (await refusalOf(ctx, half.report, change)) return false;
    await transition(ctx, half.report, change);
    return true;
  });
}

/** Carries the end of one report of a confirmed pair over to the other. Says whether the pair stays. */
async function followConfirmed(pair: Pair, byStaff: boolean): Promise<boolean> {
  const { ours, theirs, lost, found } = pair;
  if ([ours, theirs].some(({ report }) => isWithheldFromPartners(report))) return false;
  const [closed, open] = isActive(found.report) ? [lost, found] : [found, lost];
  if (isActive(closed.report)) return true;
  const { outcome, deletedAt } = closed.report;
  const isFound = endedWell(closed.report) || outcome === 'deceased';
  if (!outcome || !isFound || deletedAt || !isActive(open.report)) return false;

  const isTrusted = closed === found || outcome === 'deceased' || (closed === ours && byStaff);
  if (isTrusted && (await closeAlong(open, closed, outcome))) return false;
  // Whoever has the person or the document has yet to record the handover.
  return closed === lost;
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
          ? await followConfirmed(pair, byStaff)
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
  const matters = !isOffered(report) || fields.includes('photos');
  if (event === 'report.created' || report.category.subject === 'item' || !matters) return;
  await tellPartnersOf(ctx, [report.id], isStaff(ctx.viewer));
}
