import { defineJob, type JobContext, type PluginJob } from '@reunion/plugin-sdk/server';
import * as z from 'zod';
import { type Part, PARTS } from '../engines/models.ts';
import { embedReports, indexReport, indexReportJob } from './index-report.ts';
import { readyAmong, readyParts, tryModels } from './model-states.ts';

const PAGE_SIZE = 20;
/**
 * The parts for which none of this tenant's reports has been passed over. Raise its number with
 * any change to what is embedded, and workers embed every report anew.
 */
const COVERED = 'covered-3';

/** Embeds one page of reports, then queues the next, so that other tenants get their turns. */
export const backfillJob: PluginJob<{ cursor?: string }> = defineJob({
  name: 'backfill',
  lane: 'bulk',
  payload: z.object({ cursor: z.string().optional() }),
  async run(ctx, { cursor }) {
    const parts = await readyParts(ctx);
    if (parts.length === 0) return;
    const page = await ctx.reports.listActive({ subject: 'item', limit: PAGE_SIZE, cursor });
    for (const { id: reportId } of page.items) {
      // One that fails gets a job of its own, and does not hold up the rest.
      await indexReport(ctx, reportId, parts).catch(() =>
        ctx.enqueue(indexReportJob, { reportId }),
      );
    }
    if (page.nextCursor) await ctx.enqueue(backfillJob, { cursor: page.nextCursor });
  },
});

export function startBackfill(ctx: JobContext): Promise<void> {
  return ctx.enqueue(backfillJob, {});
}

/** Catches up on the reports that were posted while a model could not be had. */
async function cover(ctx: JobContext, parts: Part[]): Promise<void> {
  const covered = (await ctx.store.get(COVERED, z.array(z.enum(PARTS)))) ?? [];
  if (String(covered) === String(parts)) return;
  if (parts.some((part) => !covered.includes(part))) await startBackfill(ctx);
  await ctx.store.set(COVERED, parts);
}

export async function followModels(ctx: JobContext): Promise<void> {
  await cover(ctx, readyAmong(await tryModels(ctx)));
}

/** Nothing is indexed while the plugin is off. */
export async function startAfresh(ctx: JobContext): Promise<void> {
  await ctx.store.delete(COVERED);
  await followModels(ctx);
}

export async function indexChange(
  ctx: JobContext,
  { reportId }: { reportId: string },
): Promise<void> {
  const parts = await readyParts(ctx);
  await cover(ctx, parts);
  await indexReport(ctx, reportId, parts);
}

export async function indexImported(ctx: JobContext, reportIds: string[]): Promise<void> {
  const parts = await readyParts(ctx);
  await cover(ctx, parts);
  await embedReports(ctx, reportIds, parts);
}
