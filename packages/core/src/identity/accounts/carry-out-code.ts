// What an entered code brings about.
import { LockMode } from '@mikro-orm/postgresql';
import { Problem } from '@reunion/contracts/server';
import { type PendingCode, Session, User } from '../../model/account.entities.ts';
import { audit } from '../../model/audit.ts';
import { lockCases, lockPeople } from '../../model/locks.ts';
import { react } from '../../model/reactions.ts';
import { addUser, lockUser } from '../../model/users.ts';
import { viewerOf } from '../../model/viewer-of.ts';
import type { TenantContext } from '../../platform/context.ts';
import { addressTag } from '../../platform/mail/mail-tags.ts';
import { proveNumber, removeNumber } from './account-of-number.ts';
import { endAllSessions } from './sessions.ts';

/** Deleting is what makes a code single use. The other codes to that address or number go with it. */
export async function useUpCode(ctx: TenantContext, pending: PendingCode): Promise<void> {
  await lockPeople(ctx);
  await lockCases(ctx);
  const deleted = await ctx.em.execute<{ id: string }[]>(
    'delete from pending_codes where email = ? and phone = ? returning id',
    [pending.email, pending.phone],
  );
  if (!deleted.some(({ id }) => id === pending.id)) throw new Problem('no_pending_code');
}

/** Call it when someone has shown that they read an account's mail. The caller holds `lockPeople`. */
export async function proveAddress(ctx: TenantContext, user: User): Promise<User> {
  await react({ ...ctx, viewer: viewerOf(ctx, user) }, 'contactProved', { user, contact: 'email' });
  return user;
}

export async function signUpOrReset(ctx: TenantContext, pending: PendingCode): Promise<User> {
  const { email, purpose, passwordHash } = pending;
  const user = await ctx.em.findOne(User, { email }, { lockMode: LockMode.PESSIMISTIC_WRITE });
  if (purpose === 'sign-up' && !user) {
    return proveAddress(ctx, addUser(ctx, { ...pending, phone: null, role: 'user' }));
  }
  // No code was mailed for a sign-up of a known address or a reset of an unknown one.
  if (purpose === 'sign-up' || !user) throw new Problem('invalid_code');

  user.passwordHash = passwordHash;
  audit(ctx, 'user.updated', user.id, ['password']);
  await endAllSessions(ctx, user);
  return proveAddress(ctx, user);
}

async function addPhone(ctx: TenantContext, user: User, { phone }: PendingCode): Promise<void> {
  const other = await ctx.em.findOne(User, { phone, id: { $ne: user.id } });
  if (other && !other.email) throw new Problem('phone_taken');
  if (other) await removeNumber(ctx, other);

  audit(ctx, 'user.updated', user.id, ['phone']);
  await proveNumber(ctx, user, phone);
}

async function addEmail(ctx: TenantContext, user: User, pending: PendingCode): Promise<void> {
  const { email, passwordHash } = pending;
  if (user.email) throw new Problem('has_email');
  // No code was mailed to an address that has an account.
  if (await ctx.em.count(User, { email })) throw new Problem('invalid_code');

  Object.assign(user, { email, passwordHash });
  audit(ctx, 'user.updated', user.id, ['email', 'password']);
  // Its choices for the app were kept under its id, and are now kept under its address.
  await ctx.em.execute(
    `with moved as (delete from muted_alerts where address_hash = ? returning channel, topic)
    insert into muted_alerts (address_hash, channel, topic) select ?, channel, topic from moved
    on conflict do nothing`,
    [addressTag(ctx, user.id), addressTag(ctx, email)],
  );
  await proveAddress(ctx, user);
}

/** Only the account that asked, in the browser that asked. */
export async function addContact(
  ctx: TenantContext,
  pending: PendingCode,
  sessionId: string | null,
): Promise<User> {
  if (!ctx.viewer.userId || ctx.viewer.userId !== pending.userId)
    throw new Problem('not_signed_in');
  const user = await lockUser(ctx, ctx.viewer.userId);
  if (pending.phone && pending.phone !== user.phone) {
    // The old phone may have been lost.
    await ctx.em.nativeDelete(Session, { user: user.id, byText: true, id: { $ne: sessionId } });
  }
  await (pending.phone ? addPhone : addEmail)(ctx, user, pending);
  return user;
}
