import { isDeepStrictEqual } from 'node:util';
import {
  AGE_GROUPS,
  ageGroupOf,
  isReviewed,
  issue,
  MAX_PHOTOS_PER_REPORT,
  type ReportChanges,
} from '@reunion/contracts';
import { invalidField, Problem } from '@reunion/contracts/server';
import { concernsChild, isNewlyMissingChild } from '../../model/children.ts';
import type { Report } from '../../model/report.entity.ts';
import { isActive, isFoundPerson, isReporter, isStaff } from '../../model/report.policy.ts';
import { type TenantContext, todayOf } from '../../platform/context.ts';
import { setWhereabouts, whereaboutsAfter } from '../custody/move-thing.ts';
import type { Change } from '../lifecycle/change.ts';
import { recordChange } from '../lifecycle/record-change.ts';
import { transition } from '../lifecycle/transition.ts';
import { attachPhotos, detachPhotos, markPhotos } from '../photos/attach-photos.ts';
import type { ReceivedPhoto } from '../photos/receive-photos.ts';
import { caseColumnsAfter, requireFitAudience, requireFitCondition } from './case-fields.ts';
import { checkReport } from './check-report.ts';
import { welcomeContact } from './confirm-contact.ts';
import { mergeContact } from './contact.ts';

/** A report's values by the field names that the audit log uses. */
function contentOf(report: Report): Record<string, unknown> {
  const { occurredOn, occurredTime, place, comment, contact, consent, condition, facility } =
    report;
  const properties = Object.entries(report.properties).map(([key, value]) => [
    `properties.${key}`,
    value,
  ]);
  const photos = report.photos.map(({ id, staffOnly, ageTaken }) => ({ id, staffOnly, ageTaken }));
  const ofCase = { occurredTime, consent, condition, facility };
  return {
    occurredOn,
    place,
    comment,
    contact,
    photos,
    ...ofCase,
    ...Object.fromEntries(properties),
  };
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
  await requireFitCondition(ctx, report, changes);
  const address = report.contact?.email;
  Object.assign(report, caseColumnsAfter(report, changes));
  Object.assign(report, checked, { contact: mergeContact(report.contact, contact) });
  report.comment = changes.comment ?? report.comment;
  if (report.contact?.email !== address) await welcomeContact(ctx, report);
  markPhotos(report, changes);
  await detachPhotos(ctx, report, removed);
  await attachPhotos(ctx, report, added, changes);
}

/** The step of the lifecycle that an edit asks for, or that it makes necessary. */
function changeOf(ctx: TenantContext, report: Report, changes: ReportChanges): Change | undefined {
  const { outcome, hiddenReason, status = report.status } = changes;
  if (outcome && status !== 'resolved')
    throw invalidField('outcome', issue('outcome_needs_resolved'));
  if (hiddenReason !== undefined && !isStaff(ctx.viewer))
    throw invalidField('hiddenReason', issue('staff_only'));
  if (hiddenReason && status !== 'hidden') throw invalidField('hiddenReason', issue('invalid'));

  const isAsked = Boolean(changes.status ?? outcome ?? hiddenReason);
  if (isAsked && status === 'hidden') return { action: 'hide', hiddenReason };
  if (isAsked && status === 'resolved') return { action: 'resolve', outcome };
  if (isAsked && status === 'expired') return { action: 'expire' };
  if (isAsked && report.status !== status)
    return { action: report.status === 'pending' ? 'publish' : 'reopen' };
  return report.status === 'open' && report.needsReview
    ? { action: 'review', by: 'system' }
    : undefined;
}

/** The caller holds `lockCases` and the report's lock. */
export async function applyChanges(
  ctx: TenantContext,
  report: Report,
  changes: ReportChanges,
  added: ReceivedPhoto[] = [],
): Promise<void> {
  const today = todayOf(ctx);
  const [content, { audience, urgent }] = [contentOf(report), report];
  const wasNewlyMissing = isNewlyMissingChild(report, today);
  if (changes.urgent && !urgent && !isActive(report) && changes.status !== 'open')
    throw new Problem('report_closed');
  const childRank = (): number => AGE_GROUPS.indexOf(ageGroupOf(report.properties, today));
  const rankBefore = childRank();

  await changeContent(ctx, report, changes, added);
  const edited = changedFields(content, contentOf(report));
  // Staff approved what the report said, not what it says now.
  if (edited.length > 0 && isReviewed(ctx.tenant.settings, report) && !isStaff(ctx.viewer)) {
    Object.assign(report, { needsReview: true, listedUntil: null });
  }

  if (edited.length > 0 && report.guest && isReporter(ctx.viewer, report))
    report.guest = { ...report.guest, linkWorks: false, offline: false };

  // Staff who published an adult, or someone who might be an adult, did not choose to publish a child.
  const becameChild = childRank() > rankBefore;
  if (concernsChild(report, today)) report.listedUntil = null;
  if (becameChild && isFoundPerson(report)) report.audience = 'staff';
  requireFitAudience(report, changes.audience);
  report.audience =
    report.condition === 'deceased' ? 'staff' : (changes.audience ?? report.audience);
  if (report.audience !== audience) edited.push('audience');
  if (report.deathUntold && changes.audience && changes.audience !== audience)
    throw new Problem('death_untold');
  if (!wasNewlyMissing && isNewlyMissingChild(report, today))
    report.urgent = changes.urgent ?? true;
  if (report.urgent !== urgent) edited.push('urgent');
  edited.push(...setWhereabouts(report, await whereaboutsAfter(ctx, report, changes)));

  const change = changeOf(ctx, report, changes);
  if (change) await transition(ctx, report, { ...change, edited });
  else if (edited.length > 0) await recordChange(ctx, 'report.updated', report, edited);
}
