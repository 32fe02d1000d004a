// Nothing here depends on a category's rules, which may change between two tries.

import { type NewReport, phoneSchema } from '@reunion/contracts';
import { Problem, type UploadedFile } from '@reunion/contracts/server';
import { REPORT_PARTS } from '../../model/find-reports.ts';
import { Report } from '../../model/report.entity.ts';
import type { TenantContext, TenantScope } from '../../platform/context.ts';
import { takeLock } from '../../platform/db/locks.ts';
import { hashToken } from '../../platform/tokens.ts';
import { fingerprintOf } from './idempotency.ts';

/** Two guests do not pick a key of this length alike, as they may pick "1". */
const UNIQUE_KEY_LENGTH = 32;

export function storedKeyOf(
  scope: TenantScope,
  { contact }: NewReport,
  key?: string,
): string | null {
  if (!key) return null;
  // Two systems may count alike, and one admin may have made the API keys of both.
  if (scope.viewer.userId) return (scope.apiKeyId ?? '') + key;
  // Not bound to the contact, which a guest's correction may change.
  if (key.length >= UNIQUE_KEY_LENGTH) return hashToken(key);

  const typed = contact?.phone;
  const phone = typed && phoneSchema(scope.tenant.settings.country).safeParse(typed).data;
  return hashToken(JSON.stringify([phone, contact?.email])) + key;
}

export function fingerprintOfNew(
  scope: TenantScope,
  input: NewReport,
  files: UploadedFile[],
): Promise<string> {
  const properties = Object.entries(input.properties).toSorted(([a], [b]) => (a < b ? -1 : 1));
  return fingerprintOf(scope, { ...input, properties }, files);
}

/** The report that was made under this key. Requests with one key take turns from here. */
export async function findByKey(ctx: TenantContext, key: string | null): Promise<Report | null> {
  if (!key) return null;

  const reporterId = ctx.viewer.userId;
  await takeLock(ctx.em, (reporterId ?? '') + key);
  // A guest's report may have joined an account since.
  const sender = reporterId ? { reporterId } : { guest: { $ne: null } };
  const where = { ...sender, idempotencyKey: key };
  return ctx.em.findOne(Report, where, { populate: REPORT_PARTS });
}

/** A key alone opens nothing: it takes all that was sent, with the contact and the photos. */
export function requireSameRequest(earlier: Report, fingerprint: string | null): Report {
  if (earlier.fingerprint !== fingerprint || earlier.deletedAt) {
    throw new Problem('idempotency_key_reused');
  }
  return earlier;
}
