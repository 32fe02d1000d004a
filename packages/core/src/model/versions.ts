import type { SeenVersions } from '@reunion/contracts';
import { Problem } from '@reunion/contracts/server';
import { validate as isId } from 'uuid';
import { type TenantContext, type TenantScope, transaction } from '../platform/context.ts';
import { findVisibleReports } from './find-reports.ts';
import { lockCases } from './locks.ts';
import { Report } from './report.entity.ts';
import { canEditReport } from './report.policy.ts';

/** Refuses a change that rests on a report as it no longer is. */
export function requireVersion(report: Report, seen: number | undefined): void {
  if (seen !== undefined && seen !== report.version) {
    throw new Problem('changed_meanwhile', { reportId: report.id, version: report.version });
  }
}

/** Runs a decision in its turn, unless a report that its maker was looking at has changed since. */
export function decide<Result>(
  scope: TenantScope,
  { 'report-versions': seen }: { 'report-versions'?: SeenVersions },
  work: (ctx: TenantContext) => Promise<Result>,
): Promise<Result> {
  return transaction(scope, async (ctx) => {
    await lockCases(ctx);
    const id = Object.keys(seen ?? {}).filter(isId);
    for (const report of id.length > 0 ? await findVisibleReports(ctx, { id }) : []) {
      // A stranger must not learn of hidden changes by trying numbers.
      if (canEditReport(ctx.viewer, report)) requireVersion(report, seen?.[report.id]);
    }
    return work(ctx);
  });
}
