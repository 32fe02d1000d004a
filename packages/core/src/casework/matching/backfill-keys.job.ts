import { LockMode } from '@mikro-orm/postgresql';
import { NIL } from 'uuid';
import * as z from 'zod';
import { lockCases } from '../../model/locks.ts';
import { MATCH_REPORT } from '../../model/match-request.ts';
import { MERGED } from '../../model/merged-reports.ts';
import { Report } from '../../model/report.entity.ts';
import { ACTIVE } from '../../model/report.policy.ts';
import { transaction } from '../../platform/context.ts';
import { defineJob, type Job } from '../../platform/jobs/job.ts';
import { enqueue } from '../../platform/jobs/outbox.ts';
import { writeKeys } from './key-table.ts';

const PAGE_SIZE = 50;

const payload = MATCH_REPORT.payload.pick({ quietBefore: true }).extend({
  /** Without it, every category. */
  categoryId: z.uuid().optional(),
  keysWritten: z.boolean().optional(),
  after: z.uuid().optional(),
});

/**
 * Goes through the active reports and merged duplicates twice, a page at a time: to write their
 * keys, and then to have them matched. In one pass, the first reports would be matched while every
 * word still looked rare.
 */
export const backfillKeysJob: Job<z.output<typeof payload>> = defineJob({
  name: 'backfill-match-keys',
  lane: 'bulk',
  payload,
  run: (scope, { after = NIL, ...pass }) =>
    transaction(scope, async (ctx) => {
      const { categoryId, keysWritten, quietBefore } = pass;
      await lockCases(ctx);
      const reports = await ctx.em.find(
        Report,
        {
          $and: [
            { $or: [ACTIVE, MERGED] },
            { id: { $gt: after }, ...(categoryId && { category: categoryId }) },
          ],
        },
        { orderBy: { id: 'asc' }, limit: PAGE_SIZE, lockMode: LockMode.PESSIMISTIC_WRITE },
      );
      await ctx.em.populate(reports, ['category']);

      for (const report of reports) {
        const request = { reportId: report.id, quietBefore };
        if (keysWritten) enqueue(ctx, { ...MATCH_REPORT, lane: 'bulk' }, request);
        else await writeKeys(ctx, report);
      }
      const last = reports.at(PAGE_SIZE - 1);
      if (last) enqueue(ctx, backfillKeysJob, { ...pass, after: last.id });
      else if (!keysWritten) enqueue(ctx, backfillKeysJob, { ...pass, keysWritten: true });
    }),
});
