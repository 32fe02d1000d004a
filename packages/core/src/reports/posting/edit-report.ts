import { isDeepStrictEqual } from 'node:util';
import { isReviewed, issue, MAX_PHOTOS_PER_REPORT, type ReportChanges } from '@reunion/contracts';
import { invalidField, Problem, type UploadedFile } from '@reunion/contracts/server';
import { findEditableReport } from '../../model/find-reports.ts';
import { lockCases } from '../../model/locks.ts';
import type { Report } from '../../model/report.entity.ts';
import { ageOf, concernsChild, isFoundPerson, isStaff } from '../../model/report.policy.ts';
import { welcomeContact } from '../../notify/confirm-contact.ts';
import {
  type TenantContext,
  type TenantScope,
  todayOf,
  transaction,
} from '../../platform/context.ts';
import { changeStatus } from '../lifecycle/change-status.ts';
import { restoreDuplicates } from '../lifecycle/merged-duplicates.ts';
import { recordChange } from '../lifecycle/record-change.ts';
import { followResolution } from '../lifecycle/resolve-report.ts';
import { attachPhotos, detachPhotos } from '../photos/attach-photos.ts';
import { type ReceivedPhoto, withReceivedPhotos } from '../photos/receive-photos.ts';
import { checkReport } from './check-report.ts';
import { mergeContact } from './contact.ts';

/** A report's values by the field names that the audit log uses. */
function contentOf(report: Report): Record<string, unknown> {
  const { occurredOn, place, comment, contact } = report;
  const properties = Object.entries(report.properties).map(([key, value]) => [
    `properties.${key}`,
    value,
  ]);
  const photos = report.photos.map(({ id }) => id);
  return { occurredOn, place, comment, contact, photos, ...Object.fromEntries(properties) };
}

function standingOf({ status, outcome, audience, keptAt }: Report): Record<string, unknown> {
  return { status, outcome, audience, keptAt };
}

function changedFields(before: Record<string, unknown>, after: Record<string, unknown>): string[] {
  return Object.keys({ ...before, ...after }).filter(
    (field) => !isDeepStrictEqual(before[field], after[field]),
  );
}

async function changeContent(
  ctx: TenantContext,
  report: Report,
  changes: ReportChanges,
  added: ReceivedPhoto[],
): Promise<void> {
  const removeIds = new Set(changes.removePhotos);
  const removed = report.photos.filter(({ id }) => removeIds.has(id));
  if (removed.length < removeIds.size) throw invalidField('removePhotos', issue('invalid'));

  const photoCount = report.photos.length - removed.length + added.length;
  if (photoCount > MAX_PHOTOS_PER_REPORT) {
    throw new Problem('too_many_photos', { max: MAX_PHOTOS_PER_REPORT });
  }

  // A place that is sent back as it was may have more levels than the tenant has now.
  const place = isDeepStrictEqual(changes.place, report.place) ? undefined : changes.place;
  const fields = { ...changes, place, ...(removed.length > 0 && { photoCount }) };
  const { contact, ...checked } = checkReport(ctx, report, fields);
  const address = report.contact?.email;
  Object.assign(report, checked, { contact: mergeContact(report.contact, contact) });
  report.comment = changes.comment ?? report.comment;
  if (report.contact?.email !== address) await welcomeContact(ctx, report);
  detachPhotos(ctx, report, removed);
  await attachPhotos(ctx, report, added);
}

/** Staff approved what the report said, not what it says now. */
function sendBackToReview(report: Report): void {
  report.needsReview = true;
  report.listedUntil = null;
  if (report.status === 'open') report.status = 'pending';
}

/** The caller holds the report's lock, and `lockCases` for a change of status or of `keptAt`. */
export async function applyChanges(
  ctx: TenantContext,
  report: Report,
  changes: ReportChanges,
  added: ReceivedPhoto[] = [],
): Promise<void> {
  const today = todayOf(ctx);
  const [content, standing] = [contentOf(report), standingOf(report)];
  const [wasChild, hadAge] = [concernsChild(report, today), ageOf(report, today) !== undefined];

  await changeContent(ctx, report, changes, added);
  changeStatus(ctx, report, changes);

  const edited = changedFields(content, contentOf(report));
  const reviewed = isReviewed(ctx.tenant.settings, report) && !isStaff(ctx.viewer);
  if (edited.length > 0 && reviewed) sendBackToReview(report);
  if (concernsChild(report, today)) {
    report.listedUntil = null;
    // Staff who published an adult, or someone of unknown age, did not choose to publish a child.
    const news = !wasChild || (!hadAge && ageOf(report, today) !== undefined);
    if (news && isFoundPerson(report)) report.audience = 'staff';
  }
  report.audience = changes.audience ?? report.audience;
  report.keptAt = changes.keptAt ?? report.keptAt;

  const fields = [...edited, ...changedFields(standing, standingOf(report))];
  const resolved = fields.includes('status') && report.status === 'resolved';
  if (fields.length > 0) {
    await recordChange(ctx, resolved ? 'report.resolved' : 'report.updated', report, fields);
  }

  if (report.outcome && fields.includes('outcome'))
    await followResolution(ctx, report, report.outcome);
  else if (fields.includes('status')) await restoreDuplicates(ctx, report);
}

export async function editReport(
  scope: TenantScope,
  id: string,
  changes: ReportChanges,
  files: UploadedFile[],
): Promise<Report> {
  // No time goes into the photos of someone who may not edit the report.
  if (files.length > 0) await transaction(scope, (ctx) => findEditableReport(ctx, id));

  return withReceivedPhotos(scope, files, (photos) =>
    transaction(scope, async (ctx) => {
      if (changes.status || changes.outcome || changes.keptAt !== undefined) await lockCases(ctx);
      const report = await findEditableReport(ctx, id);
      await applyChanges(ctx, report, changes, photos);
      return report;
    }),
  );
}
