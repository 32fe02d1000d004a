import type { FilterQuery } from '@mikro-orm/postgresql';
import type { CaseQuery, Page } from '@reunion/contracts';
import { findVisibleReports } from '../../model/find-reports.ts';
import { Report } from '../../model/report.entity.ts';
import { ACTIVE } from '../../model/report.policy.ts';
import { openTo } from '../../model/restriction.ts';
import { IS_URGENT, urgentFirst } from '../../model/urgent-first.ts';
import { type TenantContext, type TenantScope, todayOf } from '../../platform/context.ts';
import { paginateSorted } from '../../platform/db/paginate-sorted.ts';
import { sql } from '../../platform/db/sql.ts';
import { filterOf } from '../../platform/db/text-filter.ts';

const BY_NEXT_ACTION = {
  table: 'reports',
  sql: `to_jsonb(coalesce((select next_action_on::text
    from (select id as file_id, next_action_on from case_files) files where file_id = id), 'none'))`,
};

/** Build it only to run it. */
export function casesOf(scope: TenantScope, view: CaseQuery['view']): FilterQuery<Report> {
  const conditions = {
    mine: sql`id in (select id from case_files where owner_id = ${scope.viewer.userId})`,
    overdue: sql`id in (select id from case_files where next_action_on < ${todayOf(scope)})`,
    urgent: IS_URGENT,
    unowned: sql`category_id = any(array(select id from categories where subject = 'person'))
      and id not in (select id from case_files where owner_id is not null)`,
  };
  return { $and: [ACTIVE, openTo(scope.viewer), filterOf(conditions[view])] };
}

export function listCases(
  ctx: TenantContext,
  { view, ...query }: CaseQuery,
): Promise<Page<Report>> {
  // Those without an owner may be very many, and few of them have a next action.
  const key = view === 'unowned' ? undefined : BY_NEXT_ACTION;
  return urgentFirst(ctx, query, ['id'], (page, among) =>
    paginateSorted(ctx.em, page, key, ({ where, ...window }) =>
      findVisibleReports(ctx, { $and: [where, casesOf(ctx, view), filterOf(among)] }, window),
    ),
  );
}
