import { Problem } from '@reunion/plugin-sdk/server';
import type { TenantContext } from '../../platform/context.ts';
import { Conversation } from '../conversations/conversation.entity.ts';
import { findCounterpart } from '../matches/pairs.ts';
import { lockCases } from '../reports/case-lock.ts';
import { findEditableReport } from '../reports/find-reports.ts';
import { recordChange } from '../reports/record-change.ts';
import { Report } from '../reports/report.entity.ts';
import { isActive } from '../reports/report.policy.ts';
import { addToTimeline } from '../timeline/add-to-timeline.ts';

/**
 * Hides the duplicate and points it at the report that stays. No value moves, so neither reporter
 * comes to see what the other wrote, and a merge can be undone exactly.
 */
export async function mergeReport(ctx: TenantContext, id: string, intoId: string): Promise<Report> {
  await lockCases(ctx);
  const duplicate = await findEditableReport(ctx, id);
  const kept = await findEditableReport(ctx, intoId);

  const alike =
    duplicate.direction === kept.direction && duplicate.category.subject === kept.category.subject;
  if (!alike || duplicate === kept) throw new Problem('not_mergeable');
  if (duplicate.mergedIntoId ?? kept.mergedIntoId) throw new Problem('report_merged');
  if (!isActive(duplicate) || !isActive(kept)) throw new Problem('report_closed');
  if (await findCounterpart(ctx, duplicate)) throw new Problem('already_paired');
  if (await ctx.em.count(Conversation, { report: duplicate, state: 'approved' })) {
    throw new Problem('claim_approved');
  }

  // Merges stay one deep, so that the news of the kept report reaches every duplicate.
  await ctx.em.nativeUpdate(Report, { mergedIntoId: id }, { mergedIntoId: intoId });
  duplicate.beforeMerge = { status: duplicate.status, closedByStaff: duplicate.closedByStaff };
  Object.assign(duplicate, { mergedIntoId: intoId, status: 'hidden', closedByStaff: true });
  addToTimeline(ctx, duplicate, 'merged', { other: kept });
  addToTimeline(ctx, kept, 'took-in-duplicate', { other: duplicate });
  await recordChange(ctx, 'report.updated', duplicate, ['status', 'mergedIntoId']);
  return duplicate;
}

export async function unmergeReport(ctx: TenantContext, id: string): Promise<Report> {
  await lockCases(ctx);
  const report = await findEditableReport(ctx, id);
  if (!report.mergedIntoId) return report;

  Object.assign(report, report.beforeMerge, { mergedIntoId: null, beforeMerge: null });
  // Its reporter may have edited it meanwhile.
  if (report.needsReview) report.status = 'pending';
  addToTimeline(ctx, report, 'unmerged');
  await recordChange(ctx, 'report.updated', report, ['status', 'mergedIntoId']);
  return report;
}
