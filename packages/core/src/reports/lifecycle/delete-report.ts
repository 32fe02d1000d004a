import type { ObjectQuery } from '@mikro-orm/postgresql';
import type { Page, PageQuery, Viewer } from '@reunion/contracts';
import { findEditableReport, lockReport, REPORT_PARTS } from '../../model/find-reports.ts';
import { lockCases } from '../../model/locks.ts';
import { Report } from '../../model/report.entity.ts';
import { isStaff } from '../../model/report.policy.ts';
import { clock, DAY } from '../../platform/clock.ts';
import type { TenantContext } from '../../platform/context.ts';
import { paginate } from '../../platform/db/paginate.ts';
import { restoreDuplicates } from './merged-duplicates.ts';
import { recordChange } from './record-change.ts';

const RESTORABLE_MS = 30 * DAY;

export function restorableSince(): Date {
  return clock.ago(RESTORABLE_MS);
}

export function restorableUntil({ deletedAt }: Report): Date {
  return new Date((deletedAt ?? clock.now()).getTime() + RESTORABLE_MS);
}

/** A reporter can undo only their own deletion. */
function restorableBy(viewer: Viewer): ObjectQuery<Report> {
  const own = { reporterId: viewer.userId, deletedByStaff: false };
  return { deletedAt: { $gt: restorableSince() }, ...(!isStaff(viewer) && own) };
}

/** The caller holds `lockCases` and the report's lock. */
export async function markDeleted(ctx: TenantContext, report: Report): Promise<void> {
  report.deletedAt = clock.now();
  report.deletedByStaff = isStaff(ctx.viewer);
  await recordChange(ctx, 'report.deleted', report);
  await restoreDuplicates(ctx, report);
}

export async function deleteReport(ctx: TenantContext, id: string): Promise<void> {
  await lockCases(ctx);
  await markDeleted(ctx, await findEditableReport(ctx, id));
}

export async function restoreReport(ctx: TenantContext, id: string): Promise<Report> {
  await lockCases(ctx);
  const report = await lockReport(ctx, { id, ...restorableBy(ctx.viewer) });
  Object.assign(report, { deletedAt: null, renewedAt: clock.now(), remindedAt: null });
  await recordChange(ctx, 'report.restored', report);
  return report;
}

export function listDeletedReports(ctx: TenantContext, query: PageQuery): Promise<Page<Report>> {
  return paginate(query, ({ where, ...window }) =>
    ctx.em.find(
      Report,
      { ...where, ...restorableBy(ctx.viewer) },
      { ...window, populate: REPORT_PARTS, strategy: 'select-in' },
    ),
  );
}
