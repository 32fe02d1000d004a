import { statisticsEndpoints, type StatisticsView } from '@reunion/contracts';
import { implement, type Route } from '@reunion/plugin-sdk/server';
import { type TenantContext, transaction } from '../../platform/context.ts';
import type { RequestScope } from '../../platform/http/client.ts';
import { todayOf } from '../reports/check-report.ts';
import { LISTED_STATUSES } from '../reports/report.policy.ts';

const COUNTED = 'deleted_at is null and merged_into_id is null and status in (?)';
// Of a confirmed pair that closed together, only the lost report counts.
const RETURNED = `status = 'resolved' and not exists (
  select from matches join reports lost on lost.id = lost_id
  where found_id = reports.id and state = 'confirmed'
    and lost.status = 'resolved' and lost.deleted_at is null)`;

function countTotals({ em }: TenantContext): Promise<StatisticsView['totals']> {
  const count = (where: string): string => `(count(*) filter (where ${where}))::int`;
  return em.execute(
    `select
      ${count(`subject = 'document' and direction = 'lost'`)} as "lostDocuments",
      ${count(`subject = 'document' and direction = 'found'`)} as "foundDocuments",
      ${count(`subject = 'person' and direction = 'lost'`)} as "lostPersons",
      ${count(`subject = 'person' and direction = 'found'`)} as "foundPersons",
      ${count(`subject = 'item' and direction = 'lost'`)} as "lostItems",
      ${count(`subject = 'item' and direction = 'found'`)} as "foundItems",
      ${count(RETURNED)} as returned,
      ${count(`status = 'pending'`)} as pending,
      (select count(*) from users)::int as users
    from reports join categories on categories.id = category_id where ${COUNTED}`,
    [LISTED_STATUSES],
    'get',
  );
}

function countDays(ctx: TenantContext, days: number): Promise<StatisticsView['days']> {
  const perDay = (column: string, counted = 'true'): string => `
    select (${column} at time zone zone)::date as day, count(*)::int from reports, period
    where ${column} >= first::timestamp at time zone zone and ${COUNTED} and ${counted}
    group by 1`;
  return ctx.em.execute(
    `with period as (select ?::text as zone, ?::date - ?::int + 1 as first),
      reported as (${perDay('created_at')}),
      returned as (${perDay('resolved_at', RETURNED)})
    select to_char(day, 'YYYY-MM-DD') as date,
      coalesce(reported.count, 0) as reported, coalesce(returned.count, 0) as returned
    from (select first + generate_series(0, ?::int - 1) as day from period) calendar
    left join reported using (day) left join returned using (day) order by day`,
    [ctx.tenant.settings.timeZone, todayOf(ctx), days, LISTED_STATUSES, LISTED_STATUSES, days],
  );
}

export const statisticsRoutes: Route<RequestScope>[] = implement(statisticsEndpoints, {
  'GET /statistics': (scope, { query }) =>
    transaction(scope, async (ctx) => ({
      totals: await countTotals(ctx),
      days: await countDays(ctx, query.days),
    })),
});
