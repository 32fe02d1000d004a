import { findEditableReport } from '../../model/find-reports.ts';
import { Report } from '../../model/report.entity.ts';
import type { TenantContext } from '../../platform/context.ts';
import { transition } from '../../reports/lifecycle/transition.ts';

/**
 * Hides the duplicate and points it at the report that stays. No value moves, so neither reporter
 * comes to see what the other wrote, and a merge can be undone. The caller holds `lockCases`.
 */
export async function mergeReport(ctx: TenantContext, id: string, intoId: string): Promise<Report> {
  const duplicate = await findEditableReport(ctx, id);
  await transition(ctx, duplicate, {
    action: 'merge',
    kept: await findEditableReport(ctx, intoId),
  });
  return duplicate;
}

export async function unmergeReport(ctx: TenantContext, id: string): Promise<Report> {
  const report = await findEditableReport(ctx, id);
  if (report.mergedIntoId) await transition(ctx, report, { action: 'unmerge' });
  return report;
}
