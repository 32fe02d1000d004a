import { type FilterQuery, LockMode } from '@mikro-orm/postgresql';
import { Category } from '../../model/category.entity.ts';
import { NOTICE_MS } from '../../model/expiry.ts';
import { REPORT_PARTS } from '../../model/find-reports.ts';
import { holdDefinitions, lockCases } from '../../model/locks.ts';
import { MERGED } from '../../model/merged-reports.ts';
import { Report } from '../../model/report.entity.ts';
import { ACTIVE } from '../../model/report.policy.ts';
import { notifyReporter } from '../../notify/notify.ts';
import { clock, DAY } from '../../platform/clock.ts';
import { type TenantContext, type TenantScope, transaction } from '../../platform/context.ts';
import { sqlFilter } from '../../platform/db/text-filter.ts';
import { transition } from '../../reports/lifecycle/transition.ts';

const BATCH_SIZE = 25;

/** Someone is on their way to collect, so the case has not gone stale. */
const NOT_UNDER_WAY = `id not in (select unnest(array[lost_id, found_id]) from matches where state = 'confirmed')
  and id not in (select report_id from conversations where kind = 'claim' and state in ('open', 'approved'))`;

/** `act` must take a report out of `where`. */
async function forEachReport(
  scope: TenantScope,
  where: () => FilterQuery<Report>[],
  act: (ctx: TenantContext, report: Report) => Promise<void>,
): Promise<void> {
  const batch = async (ctx: TenantContext): Promise<boolean> => {
    if (
      !(await ctx.em.findOne(
        Report,
        { $and: where() },
        { fields: ['id'], disableIdentityMap: true },
      ))
    )
      return false;
    await lockCases(ctx);
    await holdDefinitions(ctx);
    const reports = await ctx.em.find(
      Report,
      { $and: where() },
      { limit: BATCH_SIZE, lockMode: LockMode.PESSIMISTIC_WRITE },
    );
    for (const report of await ctx.em.populate(reports, REPORT_PARTS)) await act(ctx, report);
    return reports.length > 0;
  };
  while (await transaction(scope, batch));
}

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
      sqlFilter(NOT_UNDER_WAY, []),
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

  // Stored data can hold duplicates that did not come back when their report expired or staff hid it.
  const stranded = `(select status = 'expired' or status = 'hidden' and closed_by_staff
    from (select id as kept_id, status, closed_by_staff from reports) kept where kept_id = merged_into_id)`;
  await forEachReport(
    scope,
    () => [MERGED, sqlFilter(stranded, [])],
    (ctx, report) => transition(ctx, report, { action: 'unmerge', needsReview: true }),
  );

  const expiredAtSource = 'id in (select report_id from source_records where expires_at <= ?)';
  await forEachReport(
    scope,
    () => [{ deletedAt: null }, sqlFilter(expiredAtSource, [clock.now()])],
    markDeleted,
  );
}
