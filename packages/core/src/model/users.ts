import type { ObjectQuery } from '@mikro-orm/postgresql';
import { Problem } from '@reunion/contracts/server';
import { v7 as newId } from 'uuid';
import { clock } from '../platform/clock.ts';
import type { TenantContext } from '../platform/context.ts';
import { wordsOf } from '../platform/spelling.ts';
import { User } from './account.entities.ts';
import { auditDetails } from './audit.ts';
import type { Report } from './report.entity.ts';

type NewUser = Pick<User, 'email' | 'firstName' | 'lastName' | 'role' | 'passwordHash'> &
  Partial<Pick<User, 'language' | 'phone'>>;

export function addUser(ctx: TenantContext, details: NewUser): User {
  const { email, firstName, lastName, role, passwordHash } = details;
  const id = newId();
  auditDetails(ctx, 'user.created', id, [{ name: 'role', value: role }]);
  return ctx.em.create(User, {
    id,
    email,
    phone: details.phone ?? null,
    phoneProvedAt: null,
    firstName,
    lastName,
    role,
    language: details.language ?? ctx.tenant.settings.language,
    officeId: null,
    passwordHash,
    onCall: false,
    disabledAt: null,
    twoStepKey: null,
    twoStepUsedUpTo: 0,
    recoveryHashes: [],
    notificationsReadUpTo: id,
    createdAt: clock.now(),
  });
}

/** What it signs in with. */
export function loginOf({ email, phone }: User): string {
  return email ?? phone ?? '';
}

export function fullNameOf({ firstName, lastName }: User): string {
  return `${firstName} ${lastName}`.trim();
}

/** Whether a name that was typed is all or part of the account's. */
export function isNameOf(user: User, name: string): boolean {
  const [typed, own] = [wordsOf(name), wordsOf(fullNameOf(user))];
  return typed.length > 0 && typed.every((word) => own.includes(word));
}

export async function findUser(ctx: TenantContext, id: string): Promise<User> {
  const user = await ctx.em.findOne(User, { id });
  if (!user) throw new Problem('not_found');
  return user;
}

/** The account that posted a report, unless a clerk did so for someone else. */
export async function findAccountBehind(
  { em }: TenantContext,
  report: Report | null,
): Promise<User | null> {
  return report?.reporterId && !report.filedByStaff ? em.findOne(User, report.reporterId) : null;
}

export function findViewer(ctx: TenantContext): Promise<User> {
  if (!ctx.viewer.userId) throw new Problem('not_signed_in');
  return findUser(ctx, ctx.viewer.userId);
}

/** Finds an account, and holds it against other changes until the transaction ends. */
export async function lockUser(ctx: TenantContext, id: string): Promise<User> {
  // Weaker than FOR UPDATE, which would also stop every new row that refers to the account.
  await ctx.em.execute('select from users where id = ? for no key update', [id]);
  const user = await ctx.em.findOne(User, { id }, { refresh: true });
  if (!user) throw new Problem('not_found');
  return user;
}

export const ON_STAFF: ObjectQuery<User> = { role: ['staff', 'admin'], disabledAt: null };
