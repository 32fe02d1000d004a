import * as z from 'zod';
import { IS_MERGED, isMerged } from '../../model/merged-reports.ts';
import type { ReportChange } from '../../model/reactions.ts';
import { Report } from '../../model/report.entity.ts';
import { isActive } from '../../model/report.policy.ts';
import { onlyMoves } from '../../model/stock.ts';
import { type TenantContext, transaction } from '../../platform/context.ts';
import { arrayOf } from '../../platform/db/sql.ts';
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

/** The locks keep a job from storing an embedding of a duplicate after these have gone. */
async function lockDuplicates({ em }: TenantContext, kept: Report): Promise<string[]> {
  const rows = await em.execute<{ id: string }[]>(
    `select id from reports where merged_into_id = ? and ${IS_MERGED.text} order by id for update`,
    [kept.id],
  );
  return rows.map(({ id }) => id);
}

async function isCaseActive({ em }: TenantContext, report: Report): Promise<boolean> {
  const kept = isMerged(report) ? await em.findOne(Report, { id: report.mergedIntoId }) : report;
  return kept !== null && isActive(kept);
}

/** Embeddings are biometric data, so they are kept only while someone is still looking. */
export async function syncEmbeddings(
  ctx: TenantContext,
  { event, report, fields }: ReportChange,
): Promise<void> {
  if (event === 'report.created' || onlyMoves(fields)) return;
  const ids = [report.id];
  if (!(await isCaseActive(ctx, report))) {
    ids.push(...(await lockDuplicates(ctx, report)));
    await ctx.em.execute('delete from embeddings where report_id in (?)', [ids]);
  }
  for (const reportId of ids) enqueue(ctx, syncReportJob, { reportId });
}

/** The index knows each report's reporter, so it must hear when these have lost theirs. */
export async function resyncReporter(ctx: TenantContext, reportIds: string[]): Promise<void> {
  const indexed = await ctx.em.execute<{ id: string }[]>(
    'select distinct report_id as id from embeddings where report_id = any(?::uuid[])',
    [arrayOf(reportIds)],
  );
  for (const { id } of indexed) enqueue(ctx, syncReportJob, { reportId: id });
}
