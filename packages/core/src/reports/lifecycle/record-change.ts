import type { ReportEvent } from '@reunion/plugin-sdk/server';
import { addChangeToTimeline } from '../../model/add-to-timeline.ts';
import { audit } from '../../model/audit.ts';
import { react } from '../../model/reactions.ts';
import type { Report } from '../../model/report.entity.ts';
import { clock } from '../../platform/clock.ts';
import type { TenantContext } from '../../platform/context.ts';

/** Every change to a report ends here, in the same transaction as the change. */
export async function recordChange(
  ctx: TenantContext,
  event: ReportEvent,
  report: Report,
  fields: string[] = [],
): Promise<void> {
  if (event !== 'report.created') {
    report.updatedAt = clock.now();
    report.version++;
  }
  audit(ctx, event, report.id, fields);
  addChangeToTimeline(ctx, event, report, fields);
  await react(ctx, 'reportChanged', { event, report, fields });
}

/** A decision on a claim, a match or a duplicate changes what the next decision on its report would bring about. */
export function recordDecision(report: Report, { takesOver = false } = {}): void {
  report.version++;
  report.takenOver ||= takesOver;
}
