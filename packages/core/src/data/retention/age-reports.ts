import type { FilterQuery } from '@mikro-orm/postgresql';
import { Category } from '../../model/category.entity.ts';
import { HELD_BY_OFFICE, NOTICE_MS } from '../../model/expiry.ts';
import { Report } from '../../model/report.entity.ts';
import { ACTIVE } from '../../model/report.policy.ts';
import { notifyReporter } from '../../notify/notify.ts';
import { clock, DAY } from '../../platform/clock.ts';
import { type TenantContext, type TenantScope, transaction } from '../../platform/context.ts';
import { sqlFilter } from '../../platform/db/text-filter.ts';
import { transition } from '../../reports/lifecycle/transition.ts';
import { forEachReport } from './for-each-report.ts';

/** Someone is on their way to collect, so the case has not gone stale. */
const NOT_UNDER_WAY = `not death_untold and id not in (select report_id from partner_matches where state = 'confirmed')
  and id not in (select unnest(array[lost_id, found_id]) from matches where state = 'confirmed')
  and id not in (select report_id from conversations where kind = 'claim' and state in ('open', 'approved'))`;

function markDeleted(ctx: TenantContext, report: Report): Promise<void> {
  return transition(ctx, report, { action: 'delete' });
}

async function remind(ctx: TenantContext, report: Report): Promise<void> {
  report.remindedAt = clock.now();
  await notifyReporter(ctx, { kind: 'report-expiring', report });
}

async function ageCategory(
  scope: TenantScope,
  { id: category, expiresAfterDays, deletesAfterDays }: Category,
): Promise<void> {
  if (expiresAfterDays !== null) {
    const olderThan = (ms: number): FilterQuery<Report>[] => [
      ACTIVE,
      { category, renewedAt: { $lte: clock.ago(ms) } },
      sqlFilter(`${NOT_UNDER_WAY} and not (${HELD_BY_OFFICE})`, []),
    ];
    const lifetime = expiresAfterDays * DAY;
    await forEachReport(
      scope,
      () => [...olderThan(lifetime - NOTICE_MS), { remindedAt: null }],
      remind,
    );
    await forEachReport(
      scope,
      () => [...olderThan(lifetime), { remindedAt: { $lte: clock.ago(NOTICE_MS) } }],
      (ctx, report) => transition(ctx, report, { action: 'expire' }),
    );
  }
  if (deletesAfterDays !== null) {
    const closed = (): FilterQuery<Report>[] => [
      { category, deletedAt: null, status: ['resolved', 'hidden', 'expired'] },
      sqlFilter(`not (${HELD_BY_OFFICE})`, []),
      // A duplicate is hidden for as long as the report that it repeats is open.
      {
        updatedAt: { $lte: clock.ago(deletesAfterDays * DAY) },
        $or: [{ mergedIntoId: null }, { status: 'resolved' }],
      },
    ];
    await forEachReport(scope, closed, markDeleted);
  }
}

export async function ageReports(scope: TenantScope): Promise<void> {
  for (const category of await transaction(scope, ({ em }) => em.find(Category, {})))
    await ageCategory(scope, category);

  const expiredAtSource = 'id in (select report_id from source_records where expires_at <= ?)';
  await forEachReport(
    scope,
    () => [{ deletedAt: null }, sqlFilter(expiredAtSource, [clock.now()])],
    markDeleted,
  );
}
