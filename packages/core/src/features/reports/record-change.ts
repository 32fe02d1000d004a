import type { ReportEvent } from '@reunion/plugin-sdk/server';
import { clock } from '../../platform/clock.ts';
import type { TenantContext } from '../../platform/context.ts';
import { audit } from '../audit/audit.ts';
import { followReport } from '../embeddings/follow-report.ts';
import { matchAfterChange } from '../matching/match-request.ts';
import { announceStatus } from '../notifications/announce-status.ts';
import { emit } from '../plugins/plugin-events.ts';
import { alertSearches } from '../saved-searches/alert-searches.job.ts';
import { followText } from '../search/store-terms.ts';
import { addChangeToTimeline } from '../timeline/add-to-timeline.ts';
import type { Report } from './report.entity.ts';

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
