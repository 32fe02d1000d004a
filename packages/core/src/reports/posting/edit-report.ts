import {
  checkPerson,
  endedWell,
  type FieldIssues,
  type ReportChanges,
  type ReportContent,
} from '@reunion/contracts';
import { Problem, type UploadedFile } from '@reunion/contracts/server';
import { isKnownChild, needsGuardianCheck } from '../../model/children.ts';
import { findCase } from '../../model/find-case.ts';
import { findOwnReport, lockOwnReport, REPORT_PARTS } from '../../model/find-reports.ts';
import { lockCases } from '../../model/locks.ts';
import { Report } from '../../model/report.entity.ts';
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
import { identifyRequest, isRetry } from './idempotency.ts';

/** Whether the report's case is a child's, and was closed as only an adult's may be. */
async function isUncheckedChild(ctx: TenantContext, report: Report): Promise<boolean> {
  if (report.category.subject !== 'person' || !endedWell(report)) return false;

  const { em } = ctx;
  const kept = await em.findOneOrFail(Report, report.mergedIntoId ?? report.id, {
    populate: REPORT_PARTS,
  });
  const [reports, today] = [await findCase(ctx, kept), todayOf(ctx)];
  if (report.outcome === 'declines-contact') return reports.some((one) => isKnownChild(one, today));

  const found = reports.find((one) => isFoundPerson(one) && endedWell(one));
  if (!found || !needsGuardianCheck(reports, today)) return false;
  const [latest] = await em.execute<{ checked: boolean }[]>(
    'select guardian_check is not null as checked from handovers where report_id = ? order by id desc limit 1',
    [found.id],
  );
  return !latest?.checked;
}

function contentOf({ occurredOn, comment, properties, photos }: Report): ReportContent {
  return { occurredOn, comment, properties, photoCount: photos.length };
}

/** Not in `applyChanges`, which also takes another system's updates, and those come as they are. */
function requireNoNewFault(ctx: TenantContext, report: Report, before: ReportContent): void {
  const issues: FieldIssues = new Map();
  const rules = { category: report.category, today: todayOf(ctx) };
  checkPerson(issues, rules, contentOf(report), before);
  if (issues.size > 0) throw new Problem('invalid_input', {}, issues);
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
  const keyed = idempotencyKey && (await identifyRequest(scope, idempotencyKey, changes, files));

  return withReceivedPhotos(scope, files, (photos) =>
    transaction(scope, async (ctx) => {
      await lockCases(ctx);
      const report = await lockOwnReport(ctx, id);
      if (keyed && isRetry(report, keyed)) return report;

      requireVersion(report, seen);
      if (!canAlter(ctx.viewer, report)) throw new Problem('taken_over');
      const wasUnchecked = await isUncheckedChild(ctx, report);
      const before = contentOf(report);
      await applyChanges(ctx, report, changes, photos);
      requireNoNewFault(ctx, report, before);
      if (!wasUnchecked && (await isUncheckedChild(ctx, report))) {
        throw new Problem(
          report.outcome === 'declines-contact' ? 'adults_only' : 'guardian_check_required',
        );
      }
      return report;
    }),
  );
}
