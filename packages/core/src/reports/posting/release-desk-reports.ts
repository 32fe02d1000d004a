import type { TenantContext } from '../../platform/context.ts';
import { enqueue } from '../../platform/jobs/outbox.ts';
import { syncReportJob } from '../../plugin-host/embeddings/sync-embeddings.ts';

/** What a clerk filed for other people stays with the desk when the clerk leaves it. */
export async function releaseDeskReports(ctx: TenantContext, userId: string): Promise<void> {
  const released = await ctx.em.execute<{ id: string; indexed: boolean }[]>(
    `update reports r set reporter_id = null where reporter_id = ? and filed_by_staff
    returning id, exists (select from embeddings where report_id = r.id) as indexed`,
    [userId],
  );
  for (const { id, indexed } of released)
    if (indexed) enqueue(ctx, syncReportJob, { reportId: id });
}
