import type { NotificationKind } from '@reunion/contracts';
import { type Action, LIFECYCLE } from '../../model/lifecycle.ts';
import { Report } from '../../model/report.entity.ts';
import { isActive, isReporter, isStaff } from '../../model/report.policy.ts';
import { isCallDue } from '../../notify/call-queue.ts';
import { notifyReporter } from '../../notify/notify.ts';
import { isSystem, type TenantContext } from '../../platform/context.ts';

/** The table's news, unless it would not be true of this report. */
function newsOf(
  ctx: TenantContext,
  report: Report,
  action: Action,
  wasActive: boolean,
): NotificationKind | undefined {
  if (report.outcome === 'declines-contact' && !report.deletedAt && action !== 'restore') {
    return report.direction === 'lost' ? 'person-located' : 'report-resolved';
  }
  switch (action) {
    case 'publish':
      return report.audience === 'staff' ? 'report-accepted' : 'report-published';
    case 'follow':
      return report.outcome ? 'report-resolved' : 'report-reopened';
    case 'expire':
      // Staff who close it on purpose offer no renewal.
      return report.closedByStaff ? 'report-resolved' : 'report-expired';
    case 'delete':
      return wasActive && !isSystem(ctx.viewer) ? 'report-deleted' : undefined;
    case 'restore':
      return isActive(report) ? 'report-reopened' : undefined;
    default:
      return LIFECYCLE[action].news;
  }
}

/** Tells a report's own people of a change that someone else made. */
export async function tellReporter(
  ctx: TenantContext,
  report: Report,
  action: Action,
  { wasActive, cancelsHandover }: { wasActive: boolean; cancelsHandover: boolean },
): Promise<void> {
  const { viewer } = ctx;
  // A visitor changes a report only through the renewal link of its reporter's own mail.
  const didIt = !isStaff(viewer) && (isReporter(viewer, report) || viewer.role === 'visitor');
  const kind = didIt ? undefined : newsOf(ctx, report, action, wasActive);
  if (!kind) return;

  // A call that is due would say that the report is open, or closed, and so must now say this.
  const outdatesCall = wasActive !== isActive(report) && (await isCallDue(ctx, report));
  await notifyReporter(ctx, {
    kind,
    report,
    ...((cancelsHandover || outdatesCall) && { matters: true }),
  });
}
