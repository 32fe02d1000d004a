import { NIL } from 'uuid';
import * as z from 'zod';
import { MATCH_REPORT } from '../../model/match-request.ts';
import { Report } from '../../model/report.entity.ts';
import { isActive } from '../../model/report.policy.ts';
import { transaction } from '../../platform/context.ts';
import { defineJob, type Job } from '../../platform/jobs/job.ts';
import { enqueue } from '../../platform/jobs/outbox.ts';
import { emitInBulk } from '../../plugin-host/plugins/plugin-events.ts';
import { zipNameOf } from '../import-files/photo-zip.ts';

const PAGE_SIZE = 100;

/**
 * Tells the matcher and the plugins of an import's reports. The next page waits behind the jobs of
 * this one, so the queue stays short, and what people post meanwhile goes first.
 */
export const announceImportJob: Job<{ id: string; after?: string }> = defineJob({
  name: 'announce-import',
  lane: 'bulk',
  payload: z.object({ id: z.uuid(), after: z.uuid().optional() }),
  async run(scope, { id, after }) {
    if (!after) await scope.platform.files.delete(scope.tenant.id, zipNameOf(id));
    await transaction(scope, async (ctx) => {
      const reports = await ctx.em.find(
        Report,
        { importId: id, id: { $gt: after ?? NIL }, deletedAt: null },
        { orderBy: { id: 'asc' }, limit: PAGE_SIZE, populate: ['category'], strategy: 'select-in' },
      );
      await emitInBulk(ctx, 'report.created', reports);
      for (const { id: reportId } of reports.filter(isActive)) {
        enqueue(ctx, { ...MATCH_REPORT, lane: 'bulk' }, { reportId });
      }
      const last = reports.at(PAGE_SIZE - 1);
      if (last) enqueue(ctx, announceImportJob, { id, after: last.id });
    });
  },
});
