import type { Report } from '../model/report.entity.ts';
import type { TenantScope } from '../platform/context.ts';

/** Proves that whoever holds it reads the mail of the report's present contact. */
export function contactTokenOf({ platform }: TenantScope, { id, contact }: Report): string {
  return `${id}.${platform.sign('contact', id, contact?.email ?? '').toString('base64url', 0, 16)}`;
}
