import { type CheckedFields, isReviewed, type NewReport } from '@reunion/contracts';
import type { UploadedFile } from '@reunion/contracts/server';
import type { Category } from '../../model/category.entity.ts';
import { isNewlyMissingChild } from '../../model/children.ts';
import { findCategoryToPostIn } from '../../model/find-category.ts';
import { lockCases } from '../../model/locks.ts';
import { requireRoomForReports } from '../../model/quotas.ts';
import type { Report } from '../../model/report.entity.ts';
import { isStaff } from '../../model/report.policy.ts';
import {
  type TenantContext,
  type TenantScope,
  todayOf,
  transaction,
} from '../../platform/context.ts';
import { whereaboutsOfNew } from '../custody/move-thing.ts';
import { recordChange } from '../lifecycle/record-change.ts';
import { attachPhotos } from '../photos/attach-photos.ts';
import { withReceivedPhotos } from '../photos/receive-photos.ts';
import { requireFitAudience } from './case-fields.ts';
import { checkReport } from './check-report.ts';
import { welcomeContact } from './confirm-contact.ts';
import { defaultContact, mergeContact } from './contact.ts';
import { defaultAudience, insertReport } from './insert-report.ts';
import { unusedReferences } from './reference.ts';
import { findByKey, fingerprintOfNew, requireSameRequest, storedKeyOf } from './retried-report.ts';

type RequestIdentity = Pick<Report, 'idempotencyKey' | 'fingerprint'>;

async function checkNewReport(
  ctx: TenantContext,
  input: NewReport,
  photoCount: number,
): Promise<{ category: Category; checked: CheckedFields }> {
  const category = await findCategoryToPostIn(ctx, input.category);
  const kind = { category, direction: input.direction };
  return { category, checked: checkReport(ctx, kind, { ...input, photoCount }) };
}

async function addReport(
  ctx: TenantContext,
  input: NewReport,
  request: RequestIdentity,
  photoCount: number,
  offline: boolean,
): Promise<Report> {
  if (input.containerId) await lockCases(ctx);
  const { category, checked } = await checkNewReport(ctx, input, photoCount);
  await requireRoomForReports(ctx, [category]);
  const subject = { category, direction: input.direction, properties: checked.properties };
  const { viewer, language = ctx.tenant.settings.language } = ctx;
  const guest =
    viewer.role === 'visitor' ? { language, linkWorks: true, joins: true, offline } : null;
  const needsReview =
    guest !== null || (isReviewed(ctx.tenant.settings, subject) && !isStaff(viewer));

  const [reference = ''] = await unusedReferences(ctx, 1);

  const {
    occurredOn,
    occurredTime = null,
    condition = null,
    facility = '',
    consent = null,
  } = input;
  requireFitAudience({ condition, restrictedTo: null }, input.audience);
  return insertReport(ctx, {
    reference,
    ...subject,
    ...request,
    status: needsReview ? 'pending' : 'open',
    needsReview,
    audience: input.audience ?? defaultAudience(ctx, { ...subject, needsReview }),
    occurredOn,
    occurredTime,
    urgent: input.urgent ?? isNewlyMissingChild({ ...subject, occurredOn }, todayOf(ctx)),
    condition,
    facility,
    consent,
    place: checked.place ?? [],
    comment: input.comment,
    contact: mergeContact(await defaultContact(ctx), checked.contact),
    ...(await whereaboutsOfNew(ctx, subject, input)),
    reporterId: viewer.userId,
    guest,
    filedByStaff: isStaff(viewer),
  });
}

/** A visitor posts as a guest. */
export async function createReport(
  scope: TenantScope,
  input: NewReport,
  files: UploadedFile[] = [],
  idempotencyKey?: string,
  { offline = false } = {},
): Promise<Report> {
  const key = storedKeyOf(scope, input, idempotencyKey);
  const arrived = await transaction(scope, async (ctx) => {
    // A report that has arrived is not judged again, by rules that may have changed since.
    const earlier = await findByKey(ctx, key);
    // A mistake in the form is answered before any time goes into the photos.
    if (!earlier) await checkNewReport(ctx, input, files.length);
    return earlier;
  });
  const fingerprint = idempotencyKey ? await fingerprintOfNew(scope, input, files) : null;
  if (arrived) return requireSameRequest(arrived, fingerprint);

  const request = { idempotencyKey: key, fingerprint };
  return withReceivedPhotos(scope, files, (photos) =>
    transaction(scope, async (ctx) => {
      const earlier = await findByKey(ctx, key);
      if (earlier) return requireSameRequest(earlier, fingerprint);

      const report = await addReport(ctx, input, request, photos.length, offline);
      await attachPhotos(ctx, report, photos, input);
      await welcomeContact(ctx, report);
      await recordChange(ctx, 'report.created', report);
      return report;
    }),
  );
}
