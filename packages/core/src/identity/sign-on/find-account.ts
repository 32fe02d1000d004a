import type { Language } from '@reunion/contracts';
import { Problem } from '@reunion/contracts/server';
import { v7 as newId } from 'uuid';
import { User } from '../../model/account.entities.ts';
import { audit } from '../../model/audit.ts';
import { lockPeople } from '../../model/locks.ts';
import { addUser, lockUser } from '../../model/users.ts';
import { viewerOf } from '../../model/viewer-of.ts';
import type { TenantContext } from '../../platform/context.ts';
import { proveAddress } from '../accounts/carry-out-code.ts';
import { requireRoomAs } from '../accounts/change-user.ts';
import { addInvitedUser } from '../invitations/accept-invitation.ts';
import { findOpenInvitation } from '../invitations/invitation-link.ts';
import type { Person } from './read-person.ts';
import { SignOnIdentity, type SignOnProvider } from './sign-on.entities.ts';

function emailOf({ email }: Person): string {
  if (!email) throw new Problem('sign_on_unverified');
  return email;
}

function checkDomain({ domains }: SignOnProvider, person: Person): void {
  if (domains.length === 0) return;
  const email = emailOf(person);
  const { hostedDomain } = person;
  const isManagedElsewhere = hostedDomain !== undefined && !domains.includes(hostedDomain);
  if (isManagedElsewhere || !domains.some((domain) => email.endsWith(`@${domain}`))) {
    throw new Problem('sign_on_domain', { email });
  }
}

async function addAccount(
  ctx: TenantContext,
  { newAccountRole: role }: SignOnProvider,
  person: Person,
  language: Language,
): Promise<User> {
  const email = emailOf(person);
  const { firstName = email.slice(0, email.indexOf('@')), lastName = '' } = person;
  const details = { firstName, lastName, passwordHash: null, language };

  const invitation = await findOpenInvitation(ctx, { email });
  if (invitation) return addInvitedUser(ctx, invitation, details);
  if (!role) throw new Problem('sign_on_no_account', { email });
  await requireRoomAs(ctx, role, null);
  return proveAddress(ctx, addUser(ctx, { ...details, email, role }));
}

/** The person's account: the one linked before, else the one with their address, else a new one. */
export async function findAccount(
  ctx: TenantContext,
  provider: SignOnProvider,
  person: Person,
  language: Language,
): Promise<User> {
  checkDomain(provider, person);
  await lockPeople(ctx);
  const { issuer, subject } = person;
  const linked = await ctx.em.findOne(SignOnIdentity, { issuer, subject });
  if (linked) return lockUser(ctx, linked.user.id);

  const known = await ctx.em.findOne(User, { email: emailOf(person) });
  const user = known
    ? await lockUser(ctx, known.id)
    : await addAccount(ctx, provider, person, language);
  ctx.em.create(SignOnIdentity, { id: newId(), issuer, subject, user });
  audit({ ...ctx, viewer: viewerOf(ctx, user) }, 'sign-on.linked', user.id);
  return user;
}
