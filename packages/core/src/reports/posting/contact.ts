import type { Contact } from '@reunion/contracts';
import { isStaff } from '../../model/report.policy.ts';
import { findViewer, fullNameOf } from '../../model/users.ts';
import type { TenantContext } from '../../platform/context.ts';

const NOBODY: Contact = { name: '', email: '', phone: '', showEmail: false };

export function mergeContact(contact: Contact | null, changes?: Partial<Contact>): Contact | null {
  return changes ? { ...NOBODY, ...contact, ...changes } : contact;
}

/** Staff mostly file for someone else, whose news must not go to the clerk. */
export async function defaultContact(ctx: TenantContext): Promise<Contact | null> {
  if (isStaff(ctx.viewer) || !ctx.viewer.userId) return null;
  const user = await findViewer(ctx);
  return { ...NOBODY, name: fullNameOf(user), email: user.email ?? '', phone: user.phone ?? '' };
}
