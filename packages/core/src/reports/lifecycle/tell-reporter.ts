import { endedWell, type NotificationKind } from '@reunion/contracts';
import { findCounterpart } from '../../model/find-case.ts';
import { type Action, LIFECYCLE } from '../../model/lifecycle.ts';
import { Report } from '../../model/report.entity.ts';
import { isActive, isReporter, isStaff } from '../../model/report.policy.ts';
import { findUntold } from '../../notify/call-queue.ts';
import { notifyReporter } from '../../notify/notify.ts';
import { isSystem, type TenantContext } from '../../platform/context.ts';

/** The table's news, unless it would not be true of this report. */
function newsOf(
  ctx: TenantContext,
  report: Report,
  action: Action,
  wasActive: boolean,
): NotificationKind | undefined {
  if (report.outcome === 'deceased') return undefined;
  if (report.outcome === 'declines-contact' && (action === 'resolve' || action === 'follow')) {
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

/** Whether news that is still to be told would now be untrue, so that the new news must take its place. */
function outdates(action: Action, report: Report, untold?: NotificationKind): boolean {
  if (!untold || ['publish', 'merge', 'unlist'].includes(action)) return false;
  return !(untold === 'match-withdrawn' && isActive(report));
}

/** Tells a report's own people of a change that someone else made. */
export async function tellReporter(
  ctx: TenantContext,
  report: Report,
  action: Action,
  { wasActive, cancelsHandover }: { wasActive: boolean; cancelsHandover: boolean },
): Promise<void> {
  const { viewer } = ctx;

  // A visitor changes a report only through its reporter's own link.
  const didIt = !isStaff(viewer) && (isReporter(viewer, report) || viewer.role === 'visitor');
  const kind = didIt ? undefined : newsOf(ctx, report, action, wasActive);
  if (!kind) return;

  const untold = await findUntold(ctx, report);
  // Whoever reported a duplicate was not at the handover, and is still searching.
  const endsSearch = action === 'follow' && report.direction === 'lost' && endedWell(report);
  const matters = cancelsHandover || endsSearch || outdates(action, report, untold);
  await notifyReporter(ctx, { kind, report, ...(matters && { matters }) });

  // The news that this has replaced was due because closing the report ended its match.
  const isBack = ['reopen', 'renew', 'restore'].includes(action) && isActive(report);
  if (untold && isBack && report.direction === 'lost' && !(await findCounterpart(ctx, report))) {
    await notifyReporter(ctx, { kind: 'match-withdrawn', report });
  }
}
