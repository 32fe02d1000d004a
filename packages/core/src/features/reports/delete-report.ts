import { Problem } from '@reunion/plugin-sdk/server';
import { clock, DAY } from '../../platform/clock.ts';
import type { TenantContext } from '../../platform/context.ts';
import { audit } from '../audit/audit.ts';
import { followMerged } from '../merges/follow-merged.ts';
import { discardPhotoFiles } from '../photos/loose-photos.ts';
import { lockCases } from './case-lock.ts';
import { findEditableReport, lockReport } from './find-reports.ts';
import { recordChange } from './record-change.ts';
import { Report } from './report.entity.ts';
import { isReporter, isStaff } from './report.policy.ts';

const RESTORABLE_MS = 30 * DAY;
const PURGE_BATCH = 200;

function restorableSince(): Date {
  return clock.ago(RESTORABLE_MS);
}

export async function deleteReport(ctx: TenantContext, id: string): Promise<void> {
  await lockCases(ctx);
  const report = await findEditableReport(ctx, id);

  report.deletedAt = clock.now();
  report.deletedByStaff = isStaff(ctx.viewer);
  await recordChange(ctx, 'report.deleted', report);
  await followMerged(ctx, report);
}

export async function restoreReport(ctx: TenantContext, id: string): Promise<Report> {
  const report = await lockReport(ctx, { id, deletedAt: { $gt: restorableSince() } });
  const undoesOwnDeletion = isReporter(ctx.viewer, report) && !report.deletedByStaff;
  if (!isStaff(ctx.viewer) && !undoesOwnDeletion) throw new Problem('not_found');

  report.deletedAt = null;
  await recordChange(ctx, 'report.restored', report);
  return report;
}

/** Removes one batch of the reports that can no longer be restored, and says if there were any. */
export async function purgeDeletedReports(ctx: TenantContext): Promise<boolean> {
  const reports = await ctx.em.find(
    Report,
    { deletedAt: { $lte: restorableSince() } },
    { limit: PURGE_BATCH, populate: ['photos'] },
  );
  for (const report of reports) {
    for (const photo of report.photos) discardPhotoFiles(ctx, photo.id);
    audit(ctx, 'report.purged', report.id);
    ctx.em.remove(report);
  }
  return reports.length > 0;
}
