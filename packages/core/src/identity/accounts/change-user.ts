import { type AccountRole, issue, type UserChanges } from '@reunion/contracts';
import { invalidField, Problem } from '@reunion/contracts/server';
import { Session, type User } from '../../model/account.entities.ts';
import { actAsAdmin, refuseLastAdmin } from '../../model/admins.ts';
import { audit, auditDetails } from '../../model/audit.ts';
import { requireOpenOffice } from '../../model/office.entity.ts';
import { requireRoomForStaff } from '../../model/quotas.ts';
import { react } from '../../model/reactions.ts';
import { lockUser } from '../../model/users.ts';
import { clock } from '../../platform/clock.ts';
import type { TenantContext } from '../../platform/context.ts';
import { dropCodesOf } from './request-code.ts';

/** Asks for room unless the account, if there is one, is counted as staff already. */
export async function requireRoomAs(
  ctx: TenantContext,
  role: AccountRole,
  user: User | null,
): Promise<void> {
  const counted = user !== null && user.role !== 'user' && !user.disabledAt;
  if (role !== 'user' && !counted) await requireRoomForStaff(ctx);
}

export async function setRole(ctx: TenantContext, user: User, role: AccountRole): Promise<void> {
  const change = { name: 'role', before: user.role, value: role };
  if (role !== 'user' && !user.email) throw new Problem('email_needed');
  // A sign-in that a texted code began must not become one of staff.
  await ctx.em.nativeDelete(Session, { user: user.id, byText: true });
  user.role = role;
  if (change.before === 'admin' && role !== 'admin') await react(ctx, 'adminLeft', user);
  if (role === 'user') {
    user.officeId = null;
    await react(ctx, 'staffLeft', user);
  }
  auditDetails(ctx, 'user.updated', user.id, [change], ['role']);
}

export async function setHomeOffice(
  ctx: TenantContext,
  user: User,
  officeId: string | null | undefined,
): Promise<void> {
  if (officeId === undefined || officeId === user.officeId) return;
  if (user.role === 'user') throw invalidField('officeId', issue('staff_only'));
  if (officeId) await requireOpenOffice(ctx, officeId);
  user.officeId = officeId;
  audit(ctx, 'user.updated', user.id, ['officeId']);
}

async function setDisabled(ctx: TenantContext, user: User, disabled: boolean): Promise<void> {
  user.disabledAt = disabled ? clock.now() : null;
  audit(ctx, disabled ? 'user.disabled' : 'user.enabled', user.id);
  await ctx.em.nativeDelete(Session, { user: user.id });
  await dropCodesOf(ctx, user);
  if (disabled && user.role === 'admin') await react(ctx, 'adminLeft', user);
  if (disabled) await react(ctx, 'accountDisabled', user);
}

async function changeStanding(ctx: TenantContext, user: User, changes: UserChanges): Promise<void> {
  const wasDisabled = user.disabledAt !== null;
  const { role = user.role, disabled = wasDisabled } = changes;
  if (role === user.role && disabled === wasDisabled) return;

  if (role !== 'admin' || disabled) await refuseLastAdmin(ctx, user);
  if (!disabled) await requireRoomAs(ctx, role, user);

  await revokeInvitationsOf(ctx, user);
  if (role !== user.role) await setRole(ctx, user, role);
  if (disabled !== wasDisabled) await setDisabled(ctx, user, disabled);
}

export async function changeUser(
  ctx: TenantContext,
  id: string,
  changes: UserChanges,
): Promise<User> {
  await actAsAdmin(ctx);
  const user = await lockUser(ctx, id);
  await changeStanding(ctx, user, changes);
  await setHomeOffice(ctx, user, changes.officeId);
  return user;
}

/** When an account's standing changes, a link to it or from it must not be a way to undo that. */
export async function revokeInvitationsOf(ctx: TenantContext, user: User): Promise<void> {
  const revoked = await ctx.em.execute<{ id: string; role: AccountRole }[]>(
    'delete from invitations where email = ? or invited_by_id = ? returning id, role',
    [user.email, user.id],
  );
  for (const { id, role } of revoked) {
    auditDetails(ctx, 'invitation.revoked', id, [{ name: 'role', value: role }]);
  }
}
