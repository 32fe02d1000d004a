import { Problem } from '@reunion/contracts/server';
import { Session, User } from '../../model/account.entities.ts';
import { audit } from '../../model/audit.ts';
import { react } from '../../model/reactions.ts';
import { addUser, fullNameOf } from '../../model/users.ts';
import { viewerOf } from '../../model/viewer-of.ts';
import { clock, DAY } from '../../platform/clock.ts';
import type { TenantContext } from '../../platform/context.ts';
import { endAllSessions } from './sessions.ts';

/** Networks give a silent number to someone else. Since this day, it may have happened. */
export function reissuableBefore(): Date {
  return clock.ago(90 * DAY);
}

export function isLongUnused({ phoneProvedAt }: User): boolean {
  return phoneProvedAt === null || phoneProvedAt < reissuableBefore();
}

/** The caller holds `lockPeople` and `lockCases`. */
export async function removeNumber(ctx: TenantContext, user: User): Promise<void> {
  await react(ctx, 'numberLeaving', { user, next: '' });
  Object.assign(user, { phone: null, phoneProvedAt: null });
  audit(ctx, 'user.updated', user.id, ['phone']);
  // Whoever has the phone now must not stay signed in by it.
  await ctx.em.nativeDelete(Session, { user: user.id, byText: true });
  // Before another account takes it.
  await ctx.em.flush();
}

/** The caller holds `lockPeople` and `lockCases`. */
export async function proveNumber(ctx: TenantContext, user: User, phone: string): Promise<void> {
  if (user.phone && user.phone !== phone) await react(ctx, 'numberLeaving', { user, next: phone });
  Object.assign(user, { phone, phoneProvedAt: clock.now() });
  await react({ ...ctx, viewer: viewerOf(ctx, user) }, 'contactProved', { user, contact: 'phone' });
}

interface Holder extends Pick<User, 'firstName' | 'lastName' | 'language'> {
  phone: string;
  /** They have been asked, and the number's old account is not theirs. */
  newAccount?: boolean;
}

/**
 * The account that opens to whoever has shown that they hold a number, and no more. It is made if
 * there is none. The caller holds `lockPeople` and `lockCases`.
 */
export async function openAccountOfNumber(
  ctx: TenantContext,
  { phone, newAccount, firstName, lastName, language }: Holder,
): Promise<{ user: User; heldBack: boolean }> {
  let user = await ctx.em.findOne(User, { phone });
  if (user?.email && isLongUnused(user)) {
    if (!newAccount) throw new Problem('number_long_unused');
    await removeNumber(ctx, user);
    user = null;
  }
  if (user && user.role !== 'user') throw new Problem('not_by_text');
  if (!user && ctx.tenant.settings.private) throw new Problem('by_invitation');

  const heldBack = user !== null && isLongUnused(user);
  const name = { firstName, lastName };
  user ??= addUser(ctx, {
    ...name,
    language,
    email: null,
    phone,
    role: 'user',
    passwordHash: null,
  });
  if (heldBack) {
    await endAllSessions(ctx, user);
    await react(ctx, 'numberReturned', user);
  }
  if (!fullNameOf(user)) Object.assign(user, name);
  await proveNumber(ctx, user, phone);
  return { user, heldBack };
}
