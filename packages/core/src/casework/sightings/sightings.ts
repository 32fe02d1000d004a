import type { FilterQuery } from '@mikro-orm/postgresql';
import type { Page, PageQuery, SightingVerdict, Viewer } from '@reunion/contracts';
import { Problem } from '@reunion/contracts/server';
import { audit } from '../../model/audit.ts';
import { findDuplicatesOf } from '../../model/find-case.ts';
import { findVisibleReport } from '../../model/find-reports.ts';
import { lockCases } from '../../model/locks.ts';
import { IS_MERGED } from '../../model/merged-reports.ts';
import { canSee } from '../../model/report-visibility.ts';
import { ACTIVE_STATUSES } from '../../model/report.policy.ts';
import { ofOpenCase } from '../../model/restriction.ts';
import { listQueue } from '../../model/urgent-first.ts';
import { findViewer } from '../../model/users.ts';
import type { TenantContext } from '../../platform/context.ts';
import { paginateSorted } from '../../platform/db/paginate-sorted.ts';
import { sql } from '../../platform/db/sql.ts';
import { filterOf } from '../../platform/db/text-filter.ts';
import { Sighting } from './sighting.entity.ts';

const PARTS = {
  populate: ['report.category', 'conversation', 'decidedBy'],
  strategy: 'select-in',
} as const;
const BY_TIME_SEEN = {
  table: 'sightings',
  sql: `to_jsonb(seen_on::text || ' ' || coalesce(seen_time, ''))`,
};

/** Build it only to run it. */
export function unverified(viewer: Viewer): FilterQuery<Sighting> {
  const isSought = sql`(select status in (${ACTIVE_STATUSES}) and deleted_at is null or ${IS_MERGED}
    from reports where id = report_id)`;
  return { state: 'unverified', ...filterOf(isSought), ...ofOpenCase(viewer, 'report_id') };
}

export function listUnverified(ctx: TenantContext, query: PageQuery): Promise<Page<Sighting>> {
  return listQueue(ctx, query, 'report_id', ({ where, ...window }) =>
    ctx.em.find(Sighting, { $and: [where, unverified(ctx.viewer)] }, { ...window, ...PARTS }),
  );
}

export async function listSightingsOf(
  ctx: TenantContext,
  reportId: string,
  query: PageQuery,
): Promise<Page<Sighting>> {
  const kept = await findVisibleReport(ctx, reportId);
  const report = [kept, ...(await findDuplicatesOf(ctx, kept))];
  return paginateSorted(ctx.em, { ...query, order: 'desc' }, BY_TIME_SEEN, ({ where, ...window }) =>
    ctx.em.find(Sighting, { $and: [where, { report }] }, { ...window, ...PARTS }),
  );
}

export async function judgeSighting(
  ctx: TenantContext,
  id: string,
  { state, was }: SightingVerdict,
): Promise<Sighting> {
  await lockCases(ctx);
  const sighting = await ctx.em.findOne(Sighting, { id }, PARTS);
  if (!sighting || !canSee(ctx.viewer, sighting.report)) throw new Problem('not_found');
  if (state === sighting.state) return sighting;
  if (was && was !== sighting.state) throw new Problem('already_decided');

  sighting.state = state;
  sighting.decidedBy = state === 'unverified' ? null : await findViewer(ctx);
  audit(ctx, `sighting.${state}`, id, [], [sighting.report.id]);
  return sighting;
}
