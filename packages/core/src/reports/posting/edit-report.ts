import { endedWell, type ReportChanges } from '@reunion/contracts';
import { Problem, type UploadedFile } from '@reunion/contracts/server';
import { concernsChild } from '../../model/children.ts';
import { findOwnReport, lockOwnReport } from '../../model/find-reports.ts';
import { lockCases } from '../../model/locks.ts';
import type { Report } from '../../model/report.entity.ts';
import { canAlter, isFoundPerson } from '../../model/report.policy.ts';
import { requireVersion } from '../../model/versions.ts';
import {
  type TenantContext,
  type TenantScope,
  todayOf,
  transaction,
} from '../../platform/context.ts';
import { withReceivedPhotos } from '../photos/receive-photos.ts';
import { applyChanges } from './apply-changes.ts';
import { identifyEdit, isRetry } from './idempotency.ts';

/** An edit must not show that a child was closed as reunited without the check. */
async function refuseUncheckedChild(ctx: TenantContext, report: Report): Promise<void> {
  if (!isFoundPerson(report) || !endedWell(report)) return;
  if (report.outcome === 'declines-contact') throw new Problem('adults_only');

  const [latest] = await ctx.em.execute<{ checked: boolean }[]>(
    'select guardian_check is not null as checked from handovers where report_id = ? order by id desc limit 1',
    [report.mergedIntoId ?? report.id],
  );
  if (!latest?.checked) throw new Problem('guardian_check_required');
}

interface EditOptions {
  /** The version that the edit was made on. */
  seen?: number;
  idempotencyKey?: string;
}

export async function editReport(
  scope: TenantScope,
  id: string,
  changes: ReportChanges,
  files: UploadedFile[],
  { seen, idempotencyKey }: EditOptions = {},
): Promise<Report> {
  // No time goes into the photos of someone who may not edit the report.
  if (files.length > 0) await transaction(scope, (ctx) => findOwnReport(ctx, id));
  const keyed = idempotencyKey && (await identifyEdit(scope, idempotencyKey, changes, files));

  return withReceivedPhotos(scope, files, (photos) =>
    transaction(scope, async (ctx) => {
      await lockCases(ctx);
      const report = await lockOwnReport(ctx, id);
      if (keyed && isRetry(report, keyed)) return report;

      requireVersion(report, seen);
      if (!canAlter(ctx.viewer, report)) throw new Problem('taken_over');
      const wasChild = concernsChild(report, todayOf(ctx));
      await applyChanges(ctx, report, changes, photos);
      if (!wasChild && concernsChild(report, todayOf(ctx))) await refuseUncheckedChild(ctx, report);
      return report;
    }),
  );
}
