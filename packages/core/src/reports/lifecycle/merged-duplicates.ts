import { addToTimeline } from '../../model/add-to-timeline.ts';
import { REPORT_PARTS } from '../../model/find-reports.ts';
import { Report } from '../../model/report.entity.ts';
import { isActive, isReporter, isStaff } from '../../model/report.policy.ts';
import { notifyReporter } from '../../notify/notify.ts';
import type { TenantContext } from '../../platform/context.ts';
import { markResolved } from './change-status.ts';
import { recordChange } from './record-change.ts';

export function findMergedInto({ em }: TenantContext, report: Report): Promise<Report[]> {
  const where = { mergedIntoId: report.id, status: 'hidden', deletedAt: null } as const;
  return em.find(Report, where, { populate: REPORT_PARTS, strategy: 'select-in' });
}

export async function bringBack(ctx: TenantContext, report: Report): Promise<void> {
  const unclosed = { outcome: null, resolvedAt: null, mergedIntoId: null, beforeMerge: null };
  Object.assign(report, report.beforeMerge, unclosed);
  // Its reporter may have edited it meanwhile.
  if (report.needsReview) report.status = 'pending';
  addToTimeline(ctx, report, 'unmerged');
  await recordChange(ctx, 'report.updated', report, ['mergedIntoId']);
  await notifyReporter(ctx, { kind: 'report-unmerged', report });
}

/**
 * When a report leaves the lists, its duplicates end with it only on the word of staff, or of their
 * own reporter. Otherwise they come back, or one reporter could end another's search.
 */
export async function restoreDuplicates(ctx: TenantContext, report: Report): Promise<void> {
  if (isActive(report)) return;
  const staffEndedIt = isStaff(ctx.viewer) && report.outcome !== 'withdrawn' && !report.deletedAt;

  for (const duplicate of await findMergedInto(ctx, report)) {
    if (!staffEndedIt && !isReporter(ctx.viewer, duplicate)) {
      await bringBack(ctx, duplicate);
    } else if (report.outcome) {
      markResolved(ctx, duplicate, report.outcome);
      await recordChange(ctx, 'report.resolved', duplicate, ['status', 'outcome']);
    }
  }
}
