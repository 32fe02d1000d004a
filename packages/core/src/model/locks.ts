import type { TenantContext } from '../platform/context.ts';
import { takeLock } from '../platform/db/locks.ts';

/**
 * Decisions that span several reports, such as a match, a claim or a merge, take turns within a
 * tenant. Take this before reading anything: then two of them can neither cross nor deadlock.
 */
export async function lockCases({ em, tenant }: TenantContext): Promise<void> {
  await takeLock(em, `cases ${tenant.id}`);
}
