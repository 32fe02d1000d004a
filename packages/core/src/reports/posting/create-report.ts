import { type CheckedFields, isReviewed, type NewReport } from '@reunion/contracts';
import { Problem, type UploadedFile } from '@reunion/contracts/server';
import type { Category } from '../../model/category.entity.ts';
import { findCategoryToPostIn } from '../../model/find-category.ts';
import { REPORT_PARTS } from '../../model/find-reports.ts';
import { requireRoomForReports } from '../../model/quotas.ts';
import { Report } from '../../model/report.entity.ts';
import { isStaff } from '../../model/report.policy.ts';
import { type TenantContext, type TenantScope, transaction } from '../../platform/context.ts';
import { takeLock } from '../../platform/db/locks.ts';
import { hashToken } from '../../platform/tokens.ts';
import { recordChange } from '../lifecycle/record-change.ts';
import { attachPhotos } from '../photos/attach-photos.ts';
import { withReceivedPhotos } from '../photos/receive-photos.ts';
import { checkReport } from './check-report.ts';
import { welcomeContact } from './confirm-contact.ts';
import { defaultContact, mergeContact } from './contact.ts';
import { fingerprintOf } from './idempotency.ts';
import { defaultAudience, insertReport } from './insert-report.ts';
import { unusedReferences } from './reference.ts';

type RequestIdentity = Pick<Report, 'idempotencyKey' | 'fingerprint'>;

async function identify(
  scope: TenantScope,
  idempotencyKey: string | undefined,
  input: NewReport,
  files: UploadedFile[],
): Promise<RequestIdentity> {
  if (!idempotencyKey) return { idempotencyKey: null, fingerprint: null };

  return { idempotencyKey, fingerprint: await fingerprintOf(scope, input, files) };
}

/** The report that this same request already made. Requests with one key take turns from here. */
async function findEarlier(ctx: TenantContext, request: RequestIdentity): Promise<Report | null> {
  const { idempotencyKey, fingerprint } = request;
  if (!idempotencyKey) return null;

  const reporterId = ctx.viewer.userId;
  await takeLock(ctx.em, (reporterId ?? '') + idempotencyKey);
  // A guest's report may have joined an account since.
  const where = { ...(reporterId ? { reporterId } : { guest: { $ne: null } }), idempotencyKey };
  const earlier = await ctx.em.findOne(Report, where, { populate: REPORT_PARTS });
  if (earlier && (earlier.fingerprint !== fingerprint || earlier.deletedAt)) {
    throw new Problem('idempotency_key_reused');
  }
  return earlier;
}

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
  const { category, checked } = await checkNewReport(ctx, input, photoCount);
  await requireRoomForReports(ctx, [category]);
  const subject = { category, direction: input.direction, properties: checked.properties };
  const { viewer, language = ctx.tenant.settings.language } = ctx;
  const guest =
    viewer.role === 'visitor' ? { language, linkWorks: true, joins: true, offline } : null;
  const needsReview =
    guest !== null || (isReviewed(ctx.tenant.settings, subject) && !isStaff(viewer));

  const [reference = ''] = await unusedReferences(ctx, 1);

  return insertReport(ctx, {
    reference,
    ...subject,
    ...request,
    status: needsReview ? 'pending' : 'open',
    needsReview,
    audience: input.audience ?? defaultAudience(ctx, { ...subject, needsReview }),
    occurredOn: input.occurredOn,
    place: checked.place ?? [],
    comment: input.comment,
    contact: mergeContact(await defaultContact(ctx), checked.contact),
    keptAt: input.keptAt ?? '',
    reporterId: viewer.userId,
    guest,
    filedByStaff: isStaff(viewer),
  });
}

/** Whose count of Idempotency-Keys this is, beside the account's. */
function senderOf({ viewer, apiKeyId = '' }: TenantScope, { contact }: CheckedFields): string {
  // Two systems may count alike, and one admin may have made the API keys of both.
  if (viewer.userId) return apiKeyId;
  return hashToken(JSON.stringify([contact?.phone, contact?.email]));
}

/** A visitor posts as a guest. */
export async function createReport(
  scope: TenantScope,
  input: NewReport,
  files: UploadedFile[] = [],
  idempotencyKey?: string,
  { offline = false } = {},
): Promise<Report> {
  // A mistake in the form is answered before any time goes into the photos.
  const { checked } = await transaction(scope, (ctx) => checkNewReport(ctx, input, files.length));
  // Checked values are in one order and spelling, however they were sent.
  const ownKey = idempotencyKey && senderOf(scope, checked) + idempotencyKey;
  const request = await identify(scope, ownKey, { ...input, ...checked }, files);

  return withReceivedPhotos(scope, files, (photos) =>
    transaction(scope, async (ctx) => {
      const earlier = await findEarlier(ctx, request);
      if (earlier) return earlier;

      const report = await addReport(ctx, input, request, photos.length, offline);
      await attachPhotos(ctx, report, photos);
      await welcomeContact(ctx, report);
      await recordChange(ctx, 'report.created', report);
      return report;
    }),
  );
}
