import { type FilterQuery, LockMode } from '@mikro-orm/postgresql';
import { Problem } from '@reunion/contracts/server';
import type { TenantContext } from '../platform/context.ts';
import { holdDefinitions } from './locks.ts';
import { visibleTo } from './report-visibility.ts';
import { Report } from './report.entity.ts';
import { canAlter, canEditReport } from './report.policy.ts';

/** What the presenter and the policy read beside the report's own row. */
export const REPORT_PARTS = ['category', 'photos'] as const;

/** How to load records that have a `report`, for its presenter. */
export const WITH_REPORT = {
  populate: ['report.category', 'report.photos'],
  strategy: 'select-in',
} as const;

/** A filter on a report's id. It is a subquery, so the outer query needs no join. */
export function amongReports({ em }: TenantContext, where: FilterQuery<Report>): object {
  return {
    $in: em
      .createQueryBuilder(Report, 'among')
      .select('id')
      .where({ $and: [where] })
      .getKnexQuery(),
  };
}

export function findVisibleReports(
  ctx: TenantContext,
  where: FilterQuery<Report>,
  window: { orderBy?: Record<string, 'asc' | 'desc'>; limit?: number } = {},
): Promise<Report[]> {
  const visible = { $and: [visibleTo(ctx.viewer), where] };
  return ctx.em.find(Report, visible, { ...window, populate: REPORT_PARTS, strategy: 'select-in' });
}

/** A report that the viewer may not see is not found, exactly like one that does not exist. */
export async function findVisibleReport(ctx: TenantContext, id: string): Promise<Report> {
  const [report] = await findVisibleReports(ctx, { id });
  if (!report) throw new Problem('not_found');
  return report;
}

/** A report that the viewer may edit, to read. */
export async function findOwnReport(ctx: TenantContext, id: string): Promise<Report> {
  const report = await findVisibleReport(ctx, id);
  if (!canEditReport(ctx.viewer, report)) throw new Problem('forbidden');
  return report;
}

export async function lockReport(ctx: TenantContext, where: FilterQuery<Report>): Promise<Report> {
  await holdDefinitions(ctx);
  const report = await ctx.em.findOne(Report, where, { lockMode: LockMode.PESSIMISTIC_WRITE });
  if (!report) throw new Problem('not_found');
  await ctx.em.populate(report, REPORT_PARTS);
  return report;
}

/** Locks a report that is the viewer's to see in full, until the transaction ends. */
export async function lockOwnReport(ctx: TenantContext, id: string): Promise<Report> {
  const report = await lockReport(ctx, { $and: [visibleTo(ctx.viewer), { id }] });
  if (!canEditReport(ctx.viewer, report)) throw new Problem('forbidden');
  return report;
}

/** The same, unless staff have taken it over from this viewer. */
export async function findEditableReport(ctx: TenantContext, id: string): Promise<Report> {
  const report = await lockOwnReport(ctx, id);
  if (!canAlter(ctx.viewer, report)) throw new Problem('taken_over');
  return report;
}
