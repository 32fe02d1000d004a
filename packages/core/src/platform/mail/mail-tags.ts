import { createHash } from 'node:crypto';
import type { TenantScope } from '../context.ts';

/** Stands for an address in one tenant, where the address itself should not be kept. */
export function addressTag({ tenant }: TenantScope, email: string): string {
  return createHash('sha256').update(`${tenant.id} ${email}`).digest('base64url');
}
