import * as z from 'zod';
import type { ReportChange } from '../../model/reactions.ts';
import { isActive } from '../../model/report.policy.ts';
import { type TenantContext, transaction } from '../../platform/context.ts';
import { defineJob } from '../../platform/jobs/job.ts';
import { enqueue } from '../../platform/jobs/outbox.ts';
import { findSpaces, syncIndex } from './sync-index.ts';

export const syncReportJob = defineJob({
  name: 'sync-report-vectors',
  lane: 'normal',
  payload: z.object({ reportId: z.uuid() }),
  async run(scope, { reportId }) {
    for (const space of await transaction(scope, findSpaces)) {
      await syncIndex(scope, space, [reportId]);
    }
  },
});

/** Embeddings are biometric data, so they are kept only while someone is still looking. */
export async function syncEmbeddings(
  ctx: TenantContext,
  { event, report }: ReportChange,
): Promise<void> {
  if (event === 'report.created') return;
  if (!isActive(report)) {
    await ctx.em.execute('delete from embeddings where report_id = ?', [report.id]);
  }
  enqueue(ctx, syncReportJob, { reportId: report.id });
}

/** The index knows each report's reporter, so it must hear when these have lost theirs. */
export async function resyncReporter(ctx: TenantContext, reportIds: string[]): Promise<void> {
  const indexed = await ctx.em.execute<{ id: string }[]>(
    'select distinct report_id as id from embeddings where report_id = any(?::uuid[])',
    [`{${reportIds.join(',')}}`],
  );
  for (const { id } of indexed) enqueue(ctx, syncReportJob, { reportId: id });
}
