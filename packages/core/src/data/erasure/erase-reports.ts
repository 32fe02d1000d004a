import { sweepAttachments } from '../../casework/attachments/attachments.ts';
import { forgetFinders } from '../../casework/disposals/dispose.ts';
import { matchWithoutDuplicates } from '../../casework/matching/match-after-change.ts';
import { tellPartnersOf } from '../../casework/partners/follow-partner.job.ts';
import { audit } from '../../model/audit.ts';
import { recordErasedRows, recordErasures } from '../../model/erasures.ts';
import { Report } from '../../model/report.entity.ts';
import { detachFarewells } from '../../notify/call-queue.ts';
import type { TenantContext } from '../../platform/context.ts';
import { enqueue } from '../../platform/jobs/outbox.ts';
import { closeCustody } from '../../reports/custody/keep-custody.ts';
import { dropReportRows } from '../../reports/lifecycle/delete-report.ts';
import { discardPhotoFiles } from '../../reports/photos/loose-photos.ts';
import { forgetTracesJob } from './forget-traces.job.ts';

/** For reports whose case has ended, or never began. The photos must be loaded. */
export async function eraseReports(ctx: TenantContext, reports: Report[]): Promise<void> {
  if (reports.length === 0) return;
  const { em } = ctx;
  const reportIds = reports.map(({ id }) => id);
  await em.flush();

  // A mail's job names only the mail, so it is left to find that gone.
  await em.execute(`delete from outbox where payload ->> 'reportId' in (?)`, [reportIds]);
  await em.execute('delete from unsent_mails where other_id in (?)', [reportIds]);
  await detachFarewells(ctx, reportIds);
  await closeCustody(ctx, reports);
  await forgetFinders(ctx, reportIds);
  await tellPartnersOf(ctx, reportIds);
  await dropReportRows(ctx, reportIds);
  await sweepAttachments(ctx);
  await recordErasures(ctx, 'report', reportIds);
  if (reports.some(({ importId }) => importId)) await recordErasedRows(ctx);
  await matchWithoutDuplicates(ctx, reportIds);
  for (const photo of reports.flatMap(({ photos }) => photos.getItems()))
    discardPhotoFiles(ctx, photo.id);

  const [only] = reports.length === 1 ? reportIds : [];
  audit(ctx, 'report.purged', only ?? null, [], only ? [] : reportIds);
  enqueue(ctx, forgetTracesJob, { reportIds });
}
