import { hasRole, type Invitee, issue } from '@reunion/contracts';
import { invalidField, Problem } from '@reunion/contracts/server';
import { type Session, User } from '../../model/account.entities.ts';
import { auditDetails } from '../../model/audit.ts';
import { lockPeople } from '../../model/locks.ts';
import { addUser } from '../../model/users.ts';
import { viewerOf } from '../../model/viewer-of.ts';
import { type TenantContext, transaction } from '../../platform/context.ts';
import type { RequestScope } from '../../platform/http/client.ts';
import { proveAddress } from '../accounts/carry-out-code.ts';
import { requireRoomAs, setRole } from '../accounts/change-user.ts';
import { hashPassword } from '../accounts/passwords.ts';
import { startSession } from '../accounts/sessions.ts';
import { findByLink } from './invitation-link.ts';
import type { Invitation } from './invitation.entity.ts';

type Details = Pick<User, 'firstName' | 'lastName' | 'passwordHash' | 'language'>;

function redeem(ctx: TenantContext, invitation: Invitation, user: User): User {
  ctx.em.remove(invitation);
  const invitee = { ...ctx, viewer: viewerOf(ctx, user) };
  auditDetails(invitee, 'invitation.accepted', invitation.id, [
    { name: 'role', value: invitation.role },
  ]);
  return user;
}

export async function addInvitedUser(
  ctx: TenantContext,
  invitation: Invitation,
  details: Details,
): Promise<User> {
  const { email, role } = invitation;
  await requireRoomAs(ctx, role, null);
  return proveAddress(ctx, redeem(ctx, invitation, addUser(ctx, { ...details, email, role })));
}

/** The link shows only that its holder reads the mailbox. So it sets no password, and signs nobody in. */
async function raiseExistingAccount(ctx: TenantContext, secret: string): Promise<boolean> {
  await lockPeople(ctx);
  const invitation = await findByLink(ctx, secret);
  const user = await ctx.em.findOne(User, { email: invitation.email });
  if (!user) return false;

  if (!hasRole(user.role, invitation.role)) {
    await requireRoomAs(ctx, invitation.role, user);
    await setRole({ ...ctx, viewer: viewerOf(ctx, user) }, user, invitation.role);
  }
  redeem(ctx, invitation, user);
  return true;
}

/** Gives the new account's sign-in, or null if the address had an account. */
export async function acceptInvitation(
  scope: RequestScope,
  secret: string,
  account: Invitee | undefined,
): Promise<Session | null> {
  if (await transaction(scope, (ctx) => raiseExistingAccount(ctx, secret))) return null;
  if (!account) throw invalidField('account', issue('required'));

  const { firstName, lastName, password } = account;
  const passwordHash = await hashPassword(password);
  const details = { firstName, lastName, passwordHash, language: scope.client.language };

  return startSession(scope, 'invitation', async (ctx) => {
    await lockPeople(ctx);
    const invitation = await findByLink(ctx, secret);
    // They signed up while the password was being hashed.
    if (await ctx.em.count(User, { email: invitation.email })) throw new Problem('already_decided');
    return addInvitedUser(ctx, invitation, details);
  });
}
