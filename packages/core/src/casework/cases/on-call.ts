import { LockMode } from '@mikro-orm/postgresql';
import type { Page, PageQuery, StaffMember } from '@reunion/contracts';
import { Problem } from '@reunion/contracts/server';
import { requireRole } from '../../identity/admission/admit-to-portal.ts';
import { User } from '../../model/account.entities.ts';
import { auditDetails } from '../../model/audit.ts';
import { fullNameOf, ON_STAFF } from '../../model/users.ts';
import { isMuted } from '../../notify/muted-alerts.ts';
import type { TenantContext } from '../../platform/context.ts';
import { byText, paginateSorted } from '../../platform/db/paginate-sorted.ts';
import { canText } from '../../texting/text-reach.ts';

export function listStaff({ em }: TenantContext, query: PageQuery): Promise<Page<User>> {
  const byName = { table: 'users', sql: byText(`first_name || ' ' || last_name`) };
  return paginateSorted(em, query, byName, ({ where, ...window }) =>
    em.find(User, { $and: [where, ON_STAFF] }, window),
  );
}

export async function setOnCall(ctx: TenantContext, id: string, onCall: boolean): Promise<User> {
  const user = await ctx.em.findOne(
    User,
    { ...ON_STAFF, id },
    { lockMode: LockMode.PESSIMISTIC_WRITE },
  );
  if (!user) throw new Problem('not_found');
  if (id !== ctx.viewer.userId) requireRole(ctx.viewer, 'admin');
  if (onCall !== user.onCall)
    auditDetails(ctx, 'user.updated', id, [{ name: 'onCall', value: onCall }], ['onCall']);
  user.onCall = onCall;
  return user;
}

export async function presentStaffMember(ctx: TenantContext, user: User): Promise<StaffMember> {
  const { id, email, phone, onCall } = user;
  const byMail = email !== null && !(await isMuted(ctx, email, 'mail', 'urgent'));
  const byText =
    phone !== null && (await canText(ctx, phone)) && !(await isMuted(ctx, phone, 'text', 'urgent'));
  return { id, name: fullNameOf(user), onCall, byMail, byText };
}
