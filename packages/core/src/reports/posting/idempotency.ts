import { createHash } from 'node:crypto';
import { Problem, type UploadedFile } from '@reunion/contracts/server';
import { Report } from '../../model/report.entity.ts';
import type { TenantScope } from '../../platform/context.ts';
import { inspectUpload } from '../../platform/fairness/upload-memory.ts';
import { hashToken } from '../../platform/tokens.ts';

/** Enough for any retry, and little enough to keep in the report's own row. */
const REMEMBERED_EDITS = 20;

export type KeyedEdit = Report['recentEdits'][number];

export async function fingerprintOf(
  scope: TenantScope,
  body: object,
  files: UploadedFile[],
): Promise<string> {
  const hash = createHash('sha256').update(JSON.stringify(body));
  for (const file of files) await inspectUpload(scope, file, (bytes) => hash.update(bytes));
  return hash.digest('base64url');
}

export async function identifyRequest(
  scope: TenantScope,
  idempotencyKey: string,
  body: object,
  files: UploadedFile[],
): Promise<KeyedEdit> {
  const key = hashToken(JSON.stringify([scope.viewer.userId, scope.apiKeyId, idempotencyKey]));
  return { key, fingerprint: await fingerprintOf(scope, body, files) };
}

/** Whether this very request has been applied already. If not, it is remembered from here on. */
export function isRetry(report: Report, edit: KeyedEdit): boolean {
  const earlier = report.recentEdits.find(({ key }) => key === edit.key);
  if (earlier && earlier.fingerprint !== edit.fingerprint)
    throw new Problem('idempotency_key_reused');

  if (!earlier) report.recentEdits = [...report.recentEdits, edit].slice(-REMEMBERED_EDITS);
  return earlier !== undefined;
}
