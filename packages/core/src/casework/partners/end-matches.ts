import type { NotificationKind } from '@reunion/contracts';
import { findDuplicatesOf } from '../../model/find-case.ts';
import { isMerged } from '../../model/merged-reports.ts';
import { PartnerMatch } from '../../model/partner.entities.ts';
import { Report } from '../../model/report.entity.ts';
import { isActive } from '../../model/report.policy.ts';
import { dropPromises } from '../../notify/call-queue.ts';
import { notifyStaff } from '../../notify/notify-staff.ts';
import { notifyReporter } from '../../notify/notify.ts';
import type { TenantContext } from '../../platform/context.ts';
import { runSql } from '../../platform/db/run-sql.ts';
import { arrayOf, sql } from '../../platform/db/sql.ts';
import { recordDecision } from '../../reports/lifecycle/record-change.ts';
import { sweepAttachments } from '../attachments/attachments.ts';
import { Referral } from './referral.entity.ts';
import { type Half, recordWithPartner } from './with-partner.ts';

const NEWS_OF_PARTNERS: NotificationKind[] = [
  'partner-matched',
  'referral-received',
  'partner-confirmed',
];

/** Tells a report's own people, and for a loss all who reported the same. */
export async function tellPeopleOf(
  ctx: TenantContext,
  report: Report,
  kind: NotificationKind,
): Promise<void> {
  const duplicates = report.direction === 'lost' ? await findDuplicatesOf(ctx, report) : [];
  for (const each of [report, ...duplicates.filter(isMerged)]) {
    await dropPromises(ctx, each, ['match-confirmed']);
    await notifyReporter(ctx, { kind, report: each });
  }
}

/** Those who heard that it was confirmed hear that it no longer stands. */
export async function takeBackConfirmation(
  ctx: TenantContext,
  { state, silent, report }: PartnerMatch,
  kind: 'match-withdrawn' | 'match-closed' = 'match-withdrawn',
): Promise<void> {
  if (state !== 'confirmed' || !isActive(report)) return;
  if (!silent) recordDecision(report);
  if (!silent && !report.deathUntold) await tellPeopleOf(ctx, report, kind);
  await notifyStaff(ctx, { kind: 'match-ended', report });
}

export async function deleteReferralsOf(ctx: TenantContext, match: PartnerMatch): Promise<void> {
  await ctx.em.nativeDelete(Referral, { match });
  await sweepAttachments(ctx);
}

/** With all that their referrals copied, and the desk's news of reports that have no other. */
export async function deleteMatches(ctx: TenantContext, ids: string[]): Promise<void> {
  if (ids.length === 0) return;
  await ctx.em.flush();
  const deleted = await runSql<{ id: string }>(
    ctx,
    sql`delete from partner_matches where id = any(${arrayOf(ids)}::uuid[]) returning report_id as id`,
  );
  await sweepAttachments(ctx);
  for (const table of [sql`notifications`, sql`unsent_mails`]) {
    await runSql(
      ctx,
      sql`delete from ${table} news where kind in (${NEWS_OF_PARTNERS})
      and report_id = any(${arrayOf(deleted.map(({ id }) => id))}::uuid[])
      and not exists (select from partner_matches where report_id = news.report_id)`,
    );
  }
}

/** Ends one side of a match that neither side has decided against. */
export function endHalf(half: Half, kind?: 'match-closed'): Promise<void> {
  return half.run(async (ctx) => {
    const { match, report } = half;
    if (match.state === 'confirmed' && isActive(report) && !report.deathUntold)
      recordWithPartner(ctx, half, 'partner-match.ended', 'partner-ended');
    await takeBackConfirmation(ctx, match, kind);
    await deleteMatches(ctx, [match.id]);
  });
}
