import type { ObjectQuery } from '@mikro-orm/postgresql';
import type { Page, PageQuery, Viewer } from '@reunion/contracts';
import { findEditableReport, lockReport, REPORT_PARTS } from '../../model/find-reports.ts';
import { lockCases } from '../../model/locks.ts';
import { Report } from '../../model/report.entity.ts';
import { isStaff } from '../../model/report.policy.ts';
import { openTo } from '../../model/restriction.ts';
import { requireVersion } from '../../model/versions.ts';
import { clock, DAY } from '../../platform/clock.ts';
import type { TenantContext } from '../../platform/context.ts';
import { paginate } from '../../platform/db/paginate.ts';
import { transition } from './transition.ts';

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
  return { deletedAt: { $gt: restorableSince() }, ...(isStaff(viewer) ? openTo(viewer) : own) };
}

export async function deleteReport(ctx: TenantContext, id: string, seen?: number): Promise<void> {
  await lockCases(ctx);
  const report = await findEditableReport(ctx, id);
  requireVersion(report, seen);
  await transition(ctx, report, { action: 'delete' });
}

/** The last step of an erasure. Every table that refers to a report loses its rows with it. */
export async function dropReportRows({ em }: TenantContext, ids: string[]): Promise<void> {
  await em.nativeDelete(Report, { id: ids });
}

export async function restoreReport(ctx: TenantContext, id: string): Promise<Report> {
  await lockCases(ctx);
  const report = await lockReport(ctx, { id, ...restorableBy(ctx.viewer) });
  await transition(ctx, report, { action: 'restore' });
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
