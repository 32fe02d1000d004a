import { createHash } from 'node:crypto';
import type { TenantScope } from '../context.ts';

/** Stands for an address or a number in one tenant, where the address itself should not be kept. */
export function addressTag({ tenant }: TenantScope, address: string): string {
  return createHash('sha256').update(`${tenant.id} ${address}`).digest('base64url');
}
