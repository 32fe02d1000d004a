// Triggers keep `report_tallies` in step with the reports, so only restricted ones are read here.
import {
  FOUND_OUTCOMES,
  MAX_STATISTICS_DAYS,
  type StatisticsView,
  type Viewer,
} from '@reunion/contracts';
import { closedCondition } from '../../model/restriction.ts';
import { clock, DAY } from '../../platform/clock.ts';
import { type TenantContext, todayOf } from '../../platform/context.ts';
import { type Sql, sql } from '../../platform/db/sql.ts';

function sum(where: string): string {
  return `coalesce(sum(count) filter (where ${where}), 0)::int`;
}

/** The tallies, less what the triggers counted for the cases that are closed to the viewer. */
function talliesFor(viewer: Viewer): Sql {
  return sql`with closed as materialized (
      select category_id, measure, at, -1 as count
      from reports,
        lateral (select status = 'resolved' and outcome in (${FOUND_OUTCOMES}) and not shares_return) r(returned),
        lateral (values
          (direction, null::timestamptz, true),
          ('pending', null, status = 'pending'),
          ('returned', null, returned),
          ('returned', resolved_at, returned and resolved_at is not null),
          ('reported', created_at, true)
        ) measures(measure, at, applies)
      where ${closedCondition(viewer)} and applies and deleted_at is null
        and merged_into_id is null and status in ('pending', 'open', 'resolved')),
    tallies as not materialized (
      select category_id, measure, at, count from report_tallies union all select * from closed)`;
}

export function readTotals({ em, viewer }: TenantContext): Promise<StatisticsView['totals']> {
  const tallies = talliesFor(viewer);
  return em.execute(
    `${tallies.text}
    select
      ${sum(`subject = 'document' and measure = 'lost'`)} as "lostDocuments",
      ${sum(`subject = 'document' and measure = 'found'`)} as "foundDocuments",
      ${sum(`subject = 'person' and measure = 'lost'`)} as "lostPersons",
      ${sum(`subject = 'person' and measure = 'found'`)} as "foundPersons",
      ${sum(`subject = 'item' and measure = 'lost'`)} as "lostItems",
      ${sum(`subject = 'item' and measure = 'found'`)} as "foundItems",
      ${sum(`measure = 'returned'`)} as returned,
      ${sum(`measure = 'pending'`)} as pending,
      (select count(*) from users)::int as users
    from tallies join categories on categories.id = category_id where at is null`,
    tallies.params,
    'get',
  );
}

export function readDays(ctx: TenantContext, days: number): Promise<StatisticsView['days']> {
  const tallies = talliesFor(ctx.viewer);
  return ctx.em.execute(
    `${tallies.text}
    select to_char(day, 'YYYY-MM-DD') as date, reported, returned
    from (select ?::text as zone, ?::date - generate_series(0, ?::int - 1) as day) calendar,
    lateral (
      select ${sum(`measure = 'reported'`)} as reported, ${sum(`measure = 'returned'`)} as returned
      from tallies
      where at >= day::timestamp at time zone zone and at < (day + 1)::timestamp at time zone zone
    ) sums order by day`,
    [...tallies.params, ctx.tenant.settings.timeZone, todayOf(ctx), days],
  );
}

/** Makes one row of each tally, and drops those that no chart reaches. No sum changes. */
export async function foldTallies({ em }: TenantContext): Promise<void> {
  await em.execute('delete from report_tallies where at < ?', [
    clock.ago((MAX_STATISTICS_DAYS + 2) * DAY),
  ]);
  await em.execute(
    `with folded as (
      delete from report_tallies where ctid = any(array(
        select unnest(array_agg(ctid)) from report_tallies
        group by category_id, measure, at having count(*) > 1))
      returning *)
    insert into report_tallies (category_id, measure, at, count)
    select category_id, measure, at, sum(count) from folded group by 1, 2, 3 having sum(count) <> 0`,
  );
}
