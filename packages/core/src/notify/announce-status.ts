import type { NotificationKind, ReportStatus } from '@reunion/contracts';
import type { ReportChange } from '../model/reactions.ts';
import type { Report } from '../model/report.entity.ts';
import { isReporter, isStaff } from '../model/report.policy.ts';
import type { TenantContext } from '../platform/context.ts';
import { notifyReporter, notifyStaff } from './notify.ts';

const DECISIONS: Partial<Record<ReportStatus, NotificationKind>> = {
  open: 'report-published',
  hidden: 'report-hidden',
  resolved: 'report-resolved',
  expired: 'report-expired',
};

function newsOfStatus(report: Report): NotificationKind | undefined {
  if (report.mergedIntoId && report.status === 'hidden') return 'report-merged';
  // Staff who close it on purpose offer no renewal.
  if (report.status === 'expired' && report.closedByStaff) return undefined;
  const located = report.outcome === 'declines-contact' && report.direction === 'lost';
  return located ? 'person-located' : DECISIONS[report.status];
}

/** Staff hear of what the public posts, and a reporter of what others decide. */
export async function announceStatus(
  ctx: TenantContext,
  { event, report, fields }: ReportChange,
): Promise<void> {
  const isNew = event === 'report.created';
  if (!isNew && !fields.includes('status')) return;
  // A visitor changes a report only through the renewal link of its reporter's own mail.
  const byReporter = isReporter(ctx.viewer, report) || ctx.viewer.role === 'visitor';
  if (isStaff(ctx.viewer) || !byReporter) {
    const kind = newsOfStatus(report);
    if (kind && !isNew) await notifyReporter(ctx, { kind, report });
  } else if (report.status === 'pending') {
    await notifyStaff(ctx, { kind: 'report-needs-review', report });
  } else if (isNew) {
    await notifyStaff(ctx, { kind: 'report-posted', report });
  }
}
