import { LockMode } from '@mikro-orm/postgresql';
import type { AccountRole } from '@reunion/contracts';
import { Problem } from '@reunion/plugin-sdk/server';
import { v7 as newId } from 'uuid';
import { clock } from '../../platform/clock.ts';
import type { TenantContext } from '../../platform/context.ts';
import { audit } from '../audit/audit.ts';
import { releaseDeskReports } from '../reports/release-desk-reports.ts';
import { User } from './account.entities.ts';

type NewUser = Pick<User, 'email' | 'firstName' | 'lastName' | 'role' | 'passwordHash'> &
  Partial<Pick<User, 'language'>>;

export function addUser(ctx: TenantContext, details: NewUser): User {
  const { email, firstName, lastName, role, passwordHash } = details;
  const id = newId();
  audit(ctx, 'user.created', id);
  return ctx.em.create(User, {
    id,
    email,
    firstName,
    lastName,
    role,
    language: details.language ?? ctx.tenant.settings.language,
    passwordHash,
    notificationsReadUpTo: id,
    createdAt: clock.now(),
  });
}

export function fullNameOf({ firstName, lastName }: User): string {
  return `${firstName} ${lastName}`;
}

export async function findUser(ctx: TenantContext, id: string): Promise<User> {
  const user = await ctx.em.findOne(User, { id });
  if (!user) throw new Problem('not_found');
  return user;
}

export function findViewer(ctx: TenantContext): Promise<User> {
  if (!ctx.viewer.userId) throw new Problem('not_signed_in');
  return findUser(ctx, ctx.viewer.userId);
}

export async function refuseLastAdmin(ctx: TenantContext, user: User): Promise<void> {
  // Locked, so that two admins cannot remove each other at once.
  const admins = await ctx.em.find(
    User,
    { role: 'admin' },
    { lockMode: LockMode.PESSIMISTIC_WRITE, orderBy: { id: 'asc' } },
  );
  if (admins.every((admin) => admin === user)) throw new Problem('last_admin');
}

export async function changeRole(ctx: TenantContext, id: string, role: AccountRole): Promise<User> {
  const user = await findUser(ctx, id);
  if (role !== 'admin') await refuseLastAdmin(ctx, user);

  user.role = role;
  if (role === 'user') await releaseDeskReports(ctx, user.id);
  audit(ctx, 'user.updated', user.id, ['role']);
  return user;
}
