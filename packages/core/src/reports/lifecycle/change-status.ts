import { issue, type Outcome, type ReportChanges, usualOutcome } from '@reunion/contracts';
import { invalidField, Problem } from '@reunion/contracts/server';
import type { Report } from '../../model/report.entity.ts';
import { canChangeStatus, concernsChild, isStaff } from '../../model/report.policy.ts';
import { clock, DAY } from '../../platform/clock.ts';
import { type TenantScope, todayOf } from '../../platform/context.ts';

const LISTED_AFTER_RESOLVING_MS = 14 * DAY;

export function markResolved(scope: TenantScope, report: Report, outcome?: Outcome): void {
  if (report.status !== 'resolved') {
    // Resolving must not bring to light a report that was not in view.
    const inView = report.status === 'open';
    report.resolvedAt = clock.now();
    report.listedUntil = inView ? clock.in(LISTED_AFTER_RESOLVING_MS) : null;
  }
  report.status = 'resolved';
  report.outcome = outcome ?? report.outcome ?? usualOutcome(report.category);
  if (report.outcome === 'declines-contact') {
    report.listedUntil = null;
    report.closedByStaff = true;
  }
  if (concernsChild(report, todayOf(scope))) report.listedUntil = null;
}

export function changeStatus(scope: TenantScope, report: Report, changes: ReportChanges): void {
  const { viewer } = scope;
  const status = changes.status ?? report.status;
  if (changes.outcome && status !== 'resolved') {
    throw invalidField('outcome', issue('outcome_needs_resolved'));
  }
  if (!changes.status && !changes.outcome) return;

  const byStaff = isStaff(viewer);
  const approves = status === 'open' && report.status === 'pending';
  if (!canChangeStatus(viewer, report) || (!byStaff && (approves || status === 'expired'))) {
    throw new Problem('forbidden');
  }
  if (!byStaff && changes.outcome === 'declines-contact')
    throw invalidField('outcome', issue('staff_only'));
  if (report.mergedIntoId) throw new Problem('report_merged');

  if (status === 'resolved') {
    markResolved(scope, report, changes.outcome);
  } else {
    if (byStaff && status === 'open') report.needsReview = false;
    if (status === 'open' && report.status !== 'open')
      Object.assign(report, { renewedAt: clock.now(), remindedAt: null });
    report.status = status === 'open' && report.needsReview ? 'pending' : status;
    report.outcome = report.resolvedAt = report.listedUntil = null;
  }
  if (byStaff && status === 'open') report.closedByStaff = false;
  // What runs out by itself has nobody's account behind it, and its reporter may renew it.
  const onPurpose = status === 'hidden' || (status === 'expired' && viewer.userId !== null);
  if (byStaff && onPurpose) report.closedByStaff = true;
}
