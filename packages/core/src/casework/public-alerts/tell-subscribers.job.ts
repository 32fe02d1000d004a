import { z } from 'zod';
import { User } from '../../model/account.entities.ts';
import { lockCases } from '../../model/locks.ts';
import { PublicAlert } from '../../model/public-alert.entity.ts';
import { Report } from '../../model/report.entity.ts';
import { notifyUser } from '../../notify/notify.ts';
import { type TenantContext, transaction } from '../../platform/context.ts';
import { paginate } from '../../platform/db/paginate.ts';
import { type Sql, sql } from '../../platform/db/sql.ts';
import { filterOf } from '../../platform/db/text-filter.ts';
import { defineJob, type Job } from '../../platform/jobs/job.ts';
import { enqueue } from '../../platform/jobs/outbox.ts';
import { subscribedTo } from './alert-areas.ts';

const BATCH = 25;

const payload = z.object({
  reportId: z.uuid(),
  /** Of the alert, which sorts before all that was sent of it. */
  alertId: z.uuid(),
  ended: z.boolean(),
  cursor: z.uuid().optional(),
});
type Telling = z.output<typeof payload>;

/** Of its end, those hear who heard of it. Nothing, if what there was to tell is no longer so. */
async function whomToTell(
  ctx: TenantContext,
  { reportId, alertId, ended }: Telling,
): Promise<Sql | undefined> {
  const alert = await ctx.em.findOne(PublicAlert, { report: reportId });
  if (!ended) return alert?.id === alertId ? subscribedTo(ctx, alert.place) : undefined;
  const heard = sql`id in (select recipient_id from notifications
    where report_id = ${reportId} and kind = 'public-alert' and notifications.id > ${alertId})`;
  return alert ? undefined : heard;
}

export const tellSubscribersJob: Job<Telling> = defineJob({
  name: 'tell-subscribers',
  lane: 'normal',
  payload,
  run: (scope, telling) =>
    transaction(scope, async (ctx) => {
      await lockCases(ctx);
      const { reportId, ended, cursor } = telling;
      const report = await ctx.em.findOne(Report, reportId, { populate: ['category'] });
      const whom = report && (await whomToTell(ctx, telling));
      if (!report || !whom) return;

      const { items, nextCursor } = await paginate(
        { limit: BATCH, cursor },
        ({ where, ...window }) => ctx.em.find(User, { ...where, ...filterOf(whom) }, window),
      );
      const kind = ended ? 'public-alert-ended' : 'public-alert';
      for (const user of items) await notifyUser(ctx, user, { kind, report });
      if (nextCursor) enqueue(ctx, tellSubscribersJob, { ...telling, cursor: nextCursor });
    }),
});
