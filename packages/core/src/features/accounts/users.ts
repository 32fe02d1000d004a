import { LockMode } from '@mikro-orm/postgresql';
import type { AccountRole } from '@reunion/contracts';
import { Problem } from '@reunion/plugin-sdk/server';
import { v7 as newId } from 'uuid';
import { clock } from '../../platform/clock.ts';
import type { TenantContext } from '../../platform/context.ts';
import { audit } from '../audit/audit.ts';
import { releaseDeskReports } from '../reports/release-desk-reports.ts';
import { User } from './account.entities.ts';

export function addUser(ctx: TenantContext, details: Omit<User, 'id' | 'createdAt'>): User {
  const { email, firstName, lastName, role, passwordHash } = details;
  const user = ctx.em.create(User, {
    id: newId(),
    email,
    firstName,
    lastName,
    role,
    passwordHash,
    createdAt: clock.now(),
  });
  audit(ctx, 'user.created', user.id);
  return user;
}

export async function findUser(ctx: TenantContext, id: string): Promise<User> {
  const user = await ctx.em.findOne(User, { id });
  if (!user) throw new Problem('not_found');
  return user;
}

export async function changeRole(ctx: TenantContext, id: string, role: AccountRole): Promise<User> {
  // Locked, so that two admins cannot demote each other at once.
  const admins = await ctx.em.find(
    User,
    { role: 'admin' },
    { lockMode: LockMode.PESSIMISTIC_WRITE, orderBy: { id: 'asc' } },
  );
  const user = await findUser(ctx, id);
  if (role !== 'admin' && admins.every((admin) => admin === user)) throw new Problem('last_admin');

  user.role = role;
  if (role === 'user') await releaseDeskReports(ctx, user.id);
  audit(ctx, 'user.updated', user.id, ['role']);
  return user;
}
