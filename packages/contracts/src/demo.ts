import type { AccountRole } from './accounts.ts';

// The published accounts of a demo portal. Such a portal is served only while `DEMO` is on.

export const DEMO_PASSWORD = 'reunion-demo';
export const DEMO_ROLES = ['admin', 'staff', 'user'] as const satisfies AccountRole[];

export function demoAddress(role: AccountRole, slug: string): string {
  return `${role}@${slug}.example`;
}
