import { endedWell, type Outcome } from '@reunion/contracts';
import { Problem } from '@reunion/plugin-sdk/server';
import type { TenantContext } from '../../platform/context.ts';
import { findCounterpart } from '../matches/pairs.ts';
import { newsOfStatus } from '../notifications/announce-status.ts';
import { notifyReporter } from '../notifications/notify.ts';
import { markResolved } from './change-status.ts';
import { todayOf } from './check-report.ts';
import { lockReport, REPORT_PARTS } from './find-reports.ts';
import { recordChange } from './record-change.ts';
import { Report } from './report.entity.ts';
import { isActive, isKnownChild, isStaff, isWithStaff } from './report.policy.ts';

async function close(ctx: TenantContext, report: Report, outcome: Outcome): Promise<void> {
  markResolved(ctx, report, outcome);
  await recordChange(ctx, 'report.resolved', report, ['status', 'outcome']);
  await tellMergedReporters(ctx, report);
}

/** Whoever's duplicate was merged into the report is still waiting for its news. */
async function tellMergedReporters(ctx: TenantContext, report: Report): Promise<void> {
  if (!endedWell(report)) return;
  const where = { mergedIntoId: report.id, deletedAt: null };
  const kind = newsOfStatus(report) ?? 'report-resolved';
  for (const merged of await ctx.em.find(Report, where, { populate: REPORT_PARTS })) {
    await notifyReporter(ctx, { kind, report: merged });
  }
}

/** The other report of a confirmed pair, if it ends along with this one. */
async function findCompanion(ctx: TenantContext, report: Report): Promise<Report | null> {
  const other = endedWell(report) ? await findCounterpart(ctx, report) : null;
  if (!other || other.outcome === report.outcome) return null;

  // Only staff close the case of a person, or of a thing that is on their shelf.
  const staffOnly = other.category.subject === 'person' || isWithStaff(other);
  if (staffOnly && !isStaff(ctx.viewer)) return null;
  return isActive(other) || report.outcome === 'declines-contact' ? other : null;
}

/**
 * All that follows once a report has been given an outcome. The caller holds `lockCases`, and says
 * whether a handover has been recorded.
 */
export async function followResolution(
  ctx: TenantContext,
  report: Report,
  { handedOver = false } = {},
): Promise<void> {
  const other = await findCompanion(ctx, report);
  const closing = other ? [report, other] : [report];
  const child = closing.some((each) => isKnownChild(each, todayOf(ctx)));

  if (report.outcome === 'declines-contact') {
    if (child || report.category.subject !== 'person') throw new Problem('adults_only');
  } else if (child && endedWell(report) && !handedOver) {
    if (closing.some(({ direction }) => direction === 'found')) {
      throw new Problem('guardian_check_required');
    }
  }

  await tellMergedReporters(ctx, report);
  if (other && report.outcome)
    await close(ctx, await lockReport(ctx, { id: other.id }), report.outcome);
}

/** Closes a report and its confirmed match. The caller holds `lockCases`. */
export async function resolveReport(
  ctx: TenantContext,
  report: Report,
  outcome: Outcome,
  options?: { handedOver: boolean },
): Promise<void> {
  markResolved(ctx, report, outcome);
  await recordChange(ctx, 'report.resolved', report, ['status', 'outcome']);
  await followResolution(ctx, report, options);
}
