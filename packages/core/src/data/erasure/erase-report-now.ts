import { Problem } from '@reunion/contracts/server';
import { recordErasures } from '../../model/erasures.ts';
import { lockReport, REPORT_PARTS } from '../../model/find-reports.ts';
import { actorOf, mayTake } from '../../model/lifecycle.ts';
import { lockCases } from '../../model/locks.ts';
import { Report } from '../../model/report.entity.ts';
import { openTo } from '../../model/restriction.ts';
import type { TenantContext } from '../../platform/context.ts';
import { emitInBulk } from '../../plugin-host/plugins/plugin-events.ts';
import { transition } from '../../reports/lifecycle/transition.ts';
import { eraseReports } from './erase-reports.ts';
import { rememberErasedRecords } from './erased-records.ts';
import {
  forgetImportedAddress,
  forgetImportedNumber,
  forgetImportedRows,
  marksOf,
} from './forget-imported-rows.ts';
import { forgetReturns } from './forget-returns.ts';

/** For a person who asks. The caller holds `lockCases`. */
export async function eraseOnRequest(ctx: TenantContext, reports: Report[]): Promise<void> {
  for (const report of reports) await transition(ctx, report, { action: 'erase', by: 'system' });
  await rememberErasedRecords(ctx, reports, 'all');
  await forgetReturns(ctx, { lostReference: reports.map(({ reference }) => reference) });
  await eraseReports(ctx, reports);
  // Other systems hold copies, and must hear that they have gone.
  await emitInBulk(ctx, 'report.deleted', reports, 'normal');
}

/** What imports hold about the same people. */
export async function forgetSubjectsOf(ctx: TenantContext, reports: Report[]): Promise<void> {
  await forgetImportedRows(ctx, reports.flatMap(marksOf));
  for (const { contact } of reports) {
    if (contact?.email) await forgetImportedAddress(ctx, contact.email, contact.name);
    if (contact?.phone) await forgetImportedNumber(ctx, contact.phone, contact.name);
  }
  await recordErasures(
    ctx,
    'report-subject',
    reports.map(({ id }) => id),
  );
}

/** Its duplicates are about the same person or thing, so they go too. */
export async function eraseReportNow(ctx: TenantContext, id: string): Promise<void> {
  await lockCases(ctx);
  const report = await lockReport(ctx, { id, ...openTo(ctx.viewer) });
  if (!mayTake(actorOf(ctx.viewer, report), 'erase', report)) throw new Problem('forbidden');

  const duplicates = await ctx.em.find(Report, { mergedIntoId: id }, { populate: REPORT_PARTS });
  const reports = [...duplicates, report];
  await forgetSubjectsOf(ctx, reports);
  await eraseOnRequest(ctx, reports);
}
