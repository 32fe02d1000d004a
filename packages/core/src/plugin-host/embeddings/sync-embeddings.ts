import * as z from 'zod';
import type { Report } from '../../model/report.entity.ts';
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
export async function followReport(ctx: TenantContext, report: Report): Promise<void> {
  if (!isActive(report)) {
    await ctx.em.execute('delete from embeddings where report_id = ?', [report.id]);
  }
  enqueue(ctx, syncReportJob, { reportId: report.id });
}
