import type { ReportStatus } from '@reunion/contracts';
import { v7 as newId } from 'uuid';
import { clock } from '../../platform/clock.ts';
import type { TenantContext } from '../../platform/context.ts';
import type { Report } from '../reports/report.entity.ts';
import { isStaff } from '../reports/report.policy.ts';
import { Notification } from './notification.entity.ts';

type Kind = Notification['kind'];

const STAFF_DECISIONS: Partial<Record<ReportStatus, Kind>> = {
  open: 'report-published',
  hidden: 'report-hidden',
  resolved: 'report-resolved',
};

function notify(
  ctx: TenantContext,
  kind: Kind,
  report: Report | null,
  recipientId: string | null,
): void {
  const actorId = ctx.viewer.userId;
  ctx.em.create(Notification, {
    id: newId(),
    kind,
    recipientId,
    actorId,
    report,
    createdAt: clock.now(),
  });
}

export function notifyStaff(ctx: TenantContext, kind: Kind, report: Report | null): void {
  notify(ctx, kind, report, null);
}

export function notifyReporter(ctx: TenantContext, kind: Kind, report: Report): void {
  if (report.reporterId && !report.filedByStaff) notify(ctx, kind, report, report.reporterId);
}

/** Staff hear of what the public posts, and a reporter of what staff decide. */
export function announceStatus(ctx: TenantContext, report: Report, isNew: boolean): void {
  if (isStaff(ctx.viewer)) {
    const decision = STAFF_DECISIONS[report.status];
    if (decision && !isNew) notifyReporter(ctx, decision, report);
  } else if (report.status === 'pending') {
    notifyStaff(ctx, 'report-needs-review', report);
  } else if (isNew) {
    notifyStaff(ctx, 'report-posted', report);
  }
}
