import type { FilterQuery } from '@mikro-orm/postgresql';
import { issue, type Page, type PartnerMatchQuery } from '@reunion/contracts';
import { invalidField } from '@reunion/contracts/server';
import { findVisibleReport, WITH_REPORT } from '../../model/find-reports.ts';
import { PartnerMatch } from '../../model/partner.entities.ts';
import { ACTIVE_STATUSES } from '../../model/report.policy.ts';
import { urgentFirst } from '../../model/urgent-first.ts';
import { seal, unseal } from '../../platform/config/sealed.ts';
import type { TenantContext, TenantScope } from '../../platform/context.ts';
import { paginateSorted } from '../../platform/db/paginate-sorted.ts';
import { filterOf, sqlFilter } from '../../platform/db/text-filter.ts';

const CURSOR = 'partner-match cursor';
const HAS_REFERRAL = `id in (select match_id from referrals)`;
const BEST_FIRST = {
  table: 'partner_matches',
  sql: `to_jsonb(score + case when state = 'confirmed' then 2 when state = 'rejected' then -1
    when id in (select match_id from referrals where details is not null) then 1 else 0 end)`,
};

/** What the desk shows. Once a report has its match, here or there, its other suggestions are moot. */
export function awaitingDecision(): FilterQuery<PartnerMatch> {
  const isSought = `(select status in (?) and deleted_at is null and restricted_to is null
      and not kept_from_partners and not death_untold
      and not exists (select from matches where state = 'confirmed' and not settled and reports.id in (lost_id, found_id))
      and not exists (select from partner_matches pair where pair.report_id = reports.id and pair.state = 'confirmed')
    from reports where id = report_id)`;
  return {
    state: 'suggested',
    ...sqlFilter(`(band <> 'weak' or ${HAS_REFERRAL}) and ${isSought}`, [ACTIVE_STATUSES]),
  };
}

function openCursor(scope: TenantScope, cursor: string): string {
  try {
    return unseal(scope, CURSOR, cursor);
  } catch {
    throw invalidField('cursor', issue('cursor_invalid'));
  }
}

/** The cursor is sealed, since it holds a score. */
export async function listPartnerMatches(
  ctx: TenantContext,
  { reportId, limit, cursor }: PartnerMatchQuery,
): Promise<Page<PartnerMatch>> {
  const report = reportId && (await findVisibleReport(ctx, reportId));
  const query = { limit, cursor: cursor && openCursor(ctx, cursor) };
  const { items, nextCursor } = await urgentFirst(ctx, query, ['report_id'], (page, among) =>
    paginateSorted(ctx.em, { ...page, order: 'desc' }, BEST_FIRST, ({ where, ...window }) =>
      ctx.em.find(
        PartnerMatch,
        { $and: [where, filterOf(among), report ? { report } : awaitingDecision()] },
        { ...window, ...WITH_REPORT },
      ),
    ),
  );
  return { items, nextCursor: nextCursor && seal(ctx, CURSOR, nextCursor) };
}
