import type { ReportEvent } from '@reunion/plugin-sdk/server';
import { addChangeToTimeline } from '../../model/add-to-timeline.ts';
import { audit } from '../../model/audit.ts';
import { matchAfterChange } from '../../model/match-request.ts';
import type { Report } from '../../model/report.entity.ts';
import { announceStatus } from '../../notify/announce-status.ts';
import { clock } from '../../platform/clock.ts';
import type { TenantContext } from '../../platform/context.ts';
import { followReport } from '../../plugin-host/embeddings/sync-embeddings.ts';
import { emit } from '../../plugin-host/plugins/plugin-events.ts';
import { alertSearches } from '../saved-searches/alert-searches.job.ts';
import { followText } from '../search/store-terms.ts';

/** All that follows from a change to a report, in the same transaction as the change. */
export async function recordChange(
  ctx: TenantContext,
  event: ReportEvent,
  report: Report,
  fields: string[] = [],
): Promise<void> {
  audit(ctx, event, report.id, fields);
  addChangeToTimeline(ctx, event, report, fields);
  await emit(ctx, event, report, fields);
  const isNew = event === 'report.created';
  await followText(ctx, report, isNew, fields);
  await alertSearches(ctx, event, report, fields);
  if (isNew || fields.includes('status')) await announceStatus(ctx, report, isNew);
  if (!isNew) {
    report.updatedAt = clock.now();
    await followReport(ctx, report);
  }
  await matchAfterChange(ctx, report, fields);
}
