import { LockMode } from '@mikro-orm/postgresql';
import { NIL } from 'uuid';
import * as z from 'zod';
import { transaction } from '../../platform/context.ts';
import { defineJob, type Job } from '../../platform/jobs/job.ts';
import { enqueue } from '../../platform/jobs/outbox.ts';
import { lockCases } from '../reports/case-lock.ts';
import { Report } from '../reports/report.entity.ts';
import { ACTIVE } from '../reports/report.policy.ts';
import { writeKeys } from './key-table.ts';
import { MATCH_REPORT } from './match-request.ts';

const PAGE_SIZE = 50;

/** Writes the keys of a page of reports and has them matched, then queues the next page. */
export const backfillKeysJob: Job<{ after?: string }> = defineJob({
  name: 'backfill-match-keys',
  lane: 'bulk',
  payload: z.object({ after: z.uuid().optional() }),
  run: (scope, { after = NIL }) =>
    transaction(scope, async (ctx) => {
      await lockCases(ctx);
      const reports = await ctx.em.find(
        Report,
        { $and: [ACTIVE, { id: { $gt: after } }] },
        { orderBy: { id: 'asc' }, limit: PAGE_SIZE, lockMode: LockMode.PESSIMISTIC_WRITE },
      );
      await ctx.em.populate(reports, ['category']);

      for (const report of reports) {
        await writeKeys(ctx, report);
        enqueue(ctx, { ...MATCH_REPORT, lane: 'bulk' }, { reportId: report.id });
      }
      const last = reports.at(-1);
      if (last) enqueue(ctx, backfillKeysJob, { after: last.id });
    }),
});
