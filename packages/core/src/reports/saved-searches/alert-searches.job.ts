import type { FilterQuery } from '@mikro-orm/postgresql';
import { Problem } from '@reunion/contracts/server';
import * as z from 'zod';
import type { ReportChange } from '../../model/reactions.ts';
import { Report } from '../../model/report.entity.ts';
import { isFoundPerson } from '../../model/report.policy.ts';
import { viewerOf } from '../../model/viewer-of.ts';
import { notifyUser } from '../../notify/notify.ts';
import { type TenantContext, transaction } from '../../platform/context.ts';
import { paginate } from '../../platform/db/paginate.ts';
import { defineJob } from '../../platform/jobs/job.ts';
import { enqueue } from '../../platform/jobs/outbox.ts';
import { isListed } from '../search/list-reports.ts';
import { SavedSearch } from './saved-search.entity.ts';

const BATCH = 25;

/** No automatic message tells a family that someone was found. */
function isNews(report: Report): boolean {
  return report.status === 'open' && !report.deletedAt && !isFoundPerson(report);
}

function watching({ createdAt, reporterId }: Report): FilterQuery<SavedSearch> {
  return {
    alert: true,
    createdAt: { $lte: createdAt },
    ...(reporterId && { user: { $ne: reporterId } }),
  };
}

async function finds(ctx: TenantContext, search: SavedSearch, report: Report): Promise<boolean> {
  const viewer = viewerOf(ctx, search.user);
  try {
    return await isListed({ ...ctx, viewer }, search.filters, report.id);
  } catch (error) {
    // It filters on a property that has gone, or that its owner may no longer see.
    if (error instanceof Problem) return false;
    throw error;
  }
}

async function alertOnce(ctx: TenantContext, { user }: SavedSearch, report: Report): Promise<void> {
  const first = await ctx.em.execute<object[]>(
    'insert into search_alerts (report_id, user_id) values (?, ?) on conflict do nothing returning 1',
    [report.id, user.id],
  );
  if (first.length > 0) await notifyUser(ctx, user, { kind: 'search-matched', report });
}

export const alertSearchesJob = defineJob({
  name: 'alert-saved-searches',
  lane: 'bulk',
  payload: z.object({ reportId: z.uuid(), cursor: z.uuid().optional() }),
  run: (scope, { reportId, cursor }): Promise<void> =>
    transaction(scope, async (ctx) => {
      const report = await ctx.em.findOne(Report, reportId, { populate: ['category'] });
      if (!report || !isNews(report)) return;

      const { items, nextCursor } = await paginate(
        { limit: BATCH, cursor },
        ({ where, ...window }) =>
          ctx.em.find(
            SavedSearch,
            { $and: [where, watching(report)] },
            { ...window, populate: ['user'] },
          ),
      );
      for (const search of items) {
        if (await finds(ctx, search, report)) await alertOnce(ctx, search, report);
      }
      if (nextCursor) enqueue(ctx, alertSearchesJob, { reportId, cursor: nextCursor });
    }),
});

/** Acts on the changes that can bring a report into someone's view. */
export async function alertSearches(
  ctx: TenantContext,
  { event, report, fields }: ReportChange,
): Promise<void> {
  const appears =
    event === 'report.created' ||
    event === 'report.restored' ||
    fields.some((field) => field === 'status' || field === 'audience');
  if (!appears || !isNews(report)) return;

  const anyone = await ctx.em.execute<object[]>('select from saved_searches where alert limit 1');
  if (anyone.length > 0) enqueue(ctx, alertSearchesJob, { reportId: report.id });
}
