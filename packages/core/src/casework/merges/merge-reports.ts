import { Problem } from '@reunion/contracts/server';
import { addToTimeline } from '../../model/add-to-timeline.ts';
import { Conversation } from '../../model/conversation.entity.ts';
import { UNDER_WAY } from '../../model/conversation.policy.ts';
import { findCounterpart } from '../../model/find-pairs.ts';
import { findEditableReport } from '../../model/find-reports.ts';
import { lockCases } from '../../model/locks.ts';
import { Report } from '../../model/report.entity.ts';
import { isActive } from '../../model/report.policy.ts';
import type { TenantContext } from '../../platform/context.ts';
import { bringBack } from '../../reports/lifecycle/merged-duplicates.ts';
import { recordChange } from '../../reports/lifecycle/record-change.ts';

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
  if (await ctx.em.count(Conversation, { report: duplicate, kind: 'claim', state: UNDER_WAY })) {
    throw new Problem('claims_waiting');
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
  if (report.mergedIntoId) await bringBack(ctx, report);
  return report;
}
