import { MERGED } from '../../model/merged-reports.ts';
import type { TenantScope } from '../../platform/context.ts';
import { sqlFilter } from '../../platform/db/text-filter.ts';
import { endCase } from '../../reports/lifecycle/end-case.ts';
import { transition } from '../../reports/lifecycle/transition.ts';
import { forEachReport } from './for-each-report.ts';

const UNDER_CLOSED_REPORT = `(
  select (status = 'expired' or status = 'hidden' and closed_by_staff) and not coalesce(kept_by = reporter_id and not filed_by_staff, false)
  from (select id as kept_id, reporter_id as kept_by, status, closed_by_staff from reports) kept
  where kept_id = merged_into_id)`;

const WITH_CLAIM = `id in (select report_id from conversations where kind = 'claim' and state in ('open', 'approved'))`;

const WITH_MATCH = `(outcome is null or outcome in ('withdrawn', 'disposed'))
  and id in (select unnest(array[lost_id, found_id]) from matches where state = 'confirmed')`;

/**
 * An upgraded database or a restored backup can hold claims, matches and duplicates that outlived
 * their report. This ends them as the lifecycle would have, and tells their people.
 */
export async function mendCases(scope: TenantScope): Promise<void> {
  await forEachReport(
    scope,
    () => [MERGED, sqlFilter(UNDER_CLOSED_REPORT, [])],
    (ctx, report) => transition(ctx, report, { action: 'unmerge', needsReview: true }),
  );

  const closed = `deleted_at is not null or status not in ('pending', 'open')`;
  for (const dependants of [WITH_CLAIM, WITH_MATCH]) {
    await forEachReport(
      scope,
      () => [{ mergedIntoId: null }, sqlFilter(closed, []), sqlFilter(dependants, [])],
      (ctx, report) => endCase(ctx, report, { action: 'hide' }, false),
    );
  }
}
