// Triggers keep `report_tallies` in step with the reports, so nothing here reads a report.
import { MAX_STATISTICS_DAYS, type StatisticsView } from '@reunion/contracts';
import { clock, DAY } from '../../platform/clock.ts';
import { type TenantContext, todayOf } from '../../platform/context.ts';

function sum(where: string): string {
  return `coalesce(sum(count) filter (where ${where}), 0)::int`;
}

export function readTotals({ em }: TenantContext): Promise<StatisticsView['totals']> {
  return em.execute(
    `select
      ${sum(`subject = 'document' and measure = 'lost'`)} as "lostDocuments",
      ${sum(`subject = 'document' and measure = 'found'`)} as "foundDocuments",
      ${sum(`subject = 'person' and measure = 'lost'`)} as "lostPersons",
      ${sum(`subject = 'person' and measure = 'found'`)} as "foundPersons",
      ${sum(`subject = 'item' and measure = 'lost'`)} as "lostItems",
      ${sum(`subject = 'item' and measure = 'found'`)} as "foundItems",
      ${sum(`measure = 'returned'`)} as returned,
      ${sum(`measure = 'pending'`)} as pending,
      (select count(*) from users)::int as users
    from report_tallies join categories on categories.id = category_id where at is null`,
    [],
    'get',
  );
}

export function readDays(ctx: TenantContext, days: number): Promise<StatisticsView['days']> {
  return ctx.em.execute(
    `select to_char(day, 'YYYY-MM-DD') as date, reported, returned
    from (select ?::text as zone, ?::date - generate_series(0, ?::int - 1) as day) calendar,
    lateral (
      select ${sum(`measure = 'reported'`)} as reported, ${sum(`measure = 'returned'`)} as returned
      from report_tallies
      where at >= day::timestamp at time zone zone and at < (day + 1)::timestamp at time zone zone
    ) sums order by day`,
    [ctx.tenant.settings.timeZone, todayOf(ctx), days],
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
