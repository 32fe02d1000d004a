import { defineJob } from '@reunion/plugin-sdk/server';
import * as z from 'zod';

export const RETURNS = 'returned/';

/** A return is a key of its own, so a second run changes nothing. */
export const countReturn = defineJob({
  name: 'count-return',
  lane: 'normal',
  payload: z.object({ reportId: z.uuid() }),
  async run(ctx, { reportId }) {
    const report = await ctx.reports.get(reportId);
    // A lost report and its found one are one return, and so are two that were merged.
    const returned =
      report?.outcome === 'returned' && report.direction === 'found' && !report.mergedIntoId;

    // A job sees what staff see, but everyone who is signed in will see the count.
    if (returned && report.audience !== 'staff') await ctx.store.set(RETURNS + reportId, true);
    else await ctx.store.delete(RETURNS + reportId);
  },
});
