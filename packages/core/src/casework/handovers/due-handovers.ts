import type { FilterQuery } from '@mikro-orm/core';
import type { DueHandoverView, Page, QueueQuery } from '@reunion/contracts';
import { findVisibleReports } from '../../model/find-reports.ts';
import { noteRead } from '../../model/hidden-details.ts';
import { matchIdOf } from '../../model/match.entity.ts';
import { reportsOnDeskOf } from '../../model/office-desk.ts';
import { Report } from '../../model/report.entity.ts';
import { ACTIVE, ACTIVE_STATUSES } from '../../model/report.policy.ts';
import { presentReport } from '../../model/report.presenter.ts';
import { listQueue } from '../../model/urgent-first.ts';
import type { TenantContext } from '../../platform/context.ts';
import { sqlFilter } from '../../platform/db/text-filter.ts';
import { expectedNameOf, termsOf } from './hand-over.ts';

/** Open found reports that someone is to collect. Build it only to run it. */
export function awaitingHandover(office?: string): FilterQuery<Report> {
  // The ids come from two small indexes. The rest is a look-up for each, which stops with the page.
  const approved = `from conversations where state = 'approved'`;
  const paired = `from matches where state = 'confirmed' and not settled`;
  const referred = `from partner_matches where state = 'confirmed' and not silent`;
  const due = `direction = 'found' and not death_untold
    and id in (select report_id ${approved} union select found_id ${paired} union select report_id ${referred})
    and (select coalesce(
      (select true ${referred} and report_id = found.id),
      (select true ${approved} and report_id = found.id),
      (select (select deleted_at is null and (status in (?) or outcome in ('returned', 'reunited'))
          from reports lost where lost.id = lost_id)
        ${paired} and found_id = found.id))
      from (select id) found)`;
  return { $and: [ACTIVE, sqlFilter(due, [ACTIVE_STATUSES]), reportsOnDeskOf(office)] };
}

export async function listDueHandovers(
  ctx: TenantContext,
  query: QueueQuery,
): Promise<Page<DueHandoverView>> {
  const { items, nextCursor } = await listQueue(ctx, query, 'id', ({ where, ...window }) =>
    findVisibleReports(ctx, { $and: [where, awaitingHandover(query.office)] }, window),
  );

  const views: DueHandoverView[] = [];
  for (const found of items) {
    const terms = await termsOf(ctx, found);
    const { claim, lost } = terms;
    noteRead(ctx, found, ['handover']);
    views.push({
      id: found.id,
      found: presentReport(ctx, found),
      lost: lost && presentReport(ctx, lost),
      matchId: lost && matchIdOf(lost.id, found.id),
      claimId: claim?.id ?? null,
      expectedName: expectedNameOf(ctx, terms),
    });
  }
  return { items: views, nextCursor };
}
