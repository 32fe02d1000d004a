import { isDeepStrictEqual } from 'node:util';
import { type AuditDetail, auditValueSchema } from '@reunion/contracts';

/**
 * The old and the new value of each that changed. An entry can never be erased, so text is left out
 * unless `impersonal` says that it cannot name a person or hold a secret.
 */
export function changesBetween(
  before: Record<string, unknown>,
  after: Record<string, unknown>,
  impersonal: readonly string[] = [],
): AuditDetail[] {
  return Object.keys(after).flatMap((name) => {
    const values = [before[name] ?? null, after[name] ?? null];
    const [was, is] = values.map((value) => auditValueSchema.safeParse(value).data);
    if (was === undefined || is === undefined || isDeepStrictEqual(was, is)) return [];

    const hasText = [was, is].some((value) => typeof value === 'string' || Array.isArray(value));
    return hasText && !impersonal.includes(name) ? [] : [{ name, before: was, value: is }];
  });
}
