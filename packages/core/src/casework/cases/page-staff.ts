import type { FilterQuery } from '@mikro-orm/postgresql';
import { addToTimeline } from '../../model/add-to-timeline.ts';
import { findVisibleReports } from '../../model/find-reports.ts';
import { lockCases } from '../../model/locks.ts';
import type { ReportChange } from '../../model/reactions.ts';
import { Report } from '../../model/report.entity.ts';
import { isActive, isUrgent } from '../../model/report.policy.ts';
import { IS_URGENT } from '../../model/urgent-first.ts';
import { dropPromises } from '../../notify/call-queue.ts';
import { addNotification, subjectsOf } from '../../notify/channels.ts';
import { findStaffOf } from '../../notify/notify-staff.ts';
import { pageStaff } from '../../notify/notify.ts';
import { clock, MINUTE } from '../../platform/clock.ts';
import { personOf, type TenantContext } from '../../platform/context.ts';
import { runSql } from '../../platform/db/run-sql.ts';
import { sql } from '../../platform/db/sql.ts';
import { filterOf } from '../../platform/db/text-filter.ts';
import { CaseFile, openFile } from './case-file.entity.ts';

// A little under the ten minutes between two rounds of housekeeping, and under its sixth.
const SOON_MS = 9 * MINUTE;
const LATER_MS = 59 * MINUTE;
/** After so many alerts the admins get them too, and after twice as many they come hourly. */
const ESCALATE_AFTER = 3;
/** The desk shows them all. A crowd of them must not become a flood. */
const MOST_A_ROUND = 5;

export function isUntaken(report: Report, { taken }: Pick<CaseFile, 'taken'>): boolean {
  return isUrgent(report) && !report.deathUntold && !taken;
}

/** `isUntaken` as a filter. Build it only to run it. */
export function untaken(): FilterQuery<Report> {
  return filterOf(
    sql`${IS_URGENT} and not death_untold and id not in (select id from case_files where taken)`,
  );
}

/** If nobody who may see the case is on call, everyone who may see it is. */
async function page(ctx: TenantContext, report: Report, file: CaseFile): Promise<void> {
  const staff = await findStaffOf(ctx, report);
  const nobodyOnCall = !staff.some(({ onCall }) => onCall);
  const escalates = file.pages >= ESCALATE_AFTER;
  // This one takes the place of any that has yet to leave.
  await dropPromises(ctx, report, ['case-urgent']);
  for (const user of staff) {
    const isDue = user.onCall || user.id === file.ownerId || (escalates && user.role === 'admin');
    if (isDue || nobodyOnCall) await pageStaff(ctx, user, report);
  }
  if (file.pages === 0)
    addNotification(ctx, null, 'case-urgent', subjectsOf({ kind: 'case-urgent', report }));
  Object.assign(file, { pages: file.pages + 1, pagedAt: clock.now() });
}

/** A case that becomes urgent, or comes back as urgent, is taken only if its owner made it so. */
export async function pageIfUrgent(
  ctx: TenantContext,
  { event, report, fields }: ReportChange,
): Promise<void> {
  const isMarked = fields.includes('urgent');
  if (isMarked) addToTimeline(ctx, report, report.urgent ? 'marked-urgent' : 'no-longer-urgent');
  if (isMarked && !report.urgent) await dropPromises(ctx, report, ['case-urgent']);
  const changesStanding = event !== 'report.updated' || fields.includes('status');
  if (!report.urgent || report.mergedIntoId || !(isMarked || changesStanding)) return;

  const file = await openFile(ctx, report);
  if (isMarked || !isActive(report)) Object.assign(file, { taken: false, pages: 0, pagedAt: null });
  if (!isActive(report) || file.taken || file.pages > 0) return;
  file.taken = file.ownerId !== null && file.ownerId === personOf(ctx);
  if (isUntaken(report, file)) await page(ctx, report, file);
}

/** Alerts staff again to the urgent cases that nobody has taken, those that have waited longest first. */
export async function pageAgain(ctx: TenantContext): Promise<void> {
  if ((await ctx.em.count(Report, untaken())) === 0) return;
  await lockCases(ctx);
  const [soon, later] = [clock.ago(SOON_MS).toISOString(), clock.ago(LATER_MS).toISOString()];
  const due = await runSql<{ id: string }>(
    ctx,
    sql`select id from reports left join case_files using (id)
    where ${IS_URGENT} and not death_untold and taken is not true and (paged_at is null
      or paged_at <= case when pages < ${2 * ESCALATE_AFTER} then ${soon} else ${later} end::timestamptz)
    order by paged_at nulls first, id limit ${MOST_A_ROUND}`,
  );
  for (const report of await findVisibleReports(ctx, { id: due.map(({ id }) => id) }))
    await page(ctx, report, await openFile(ctx, report));
}
