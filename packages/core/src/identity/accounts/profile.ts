import type { ProfileChanges } from '@reunion/contracts';
import { Session, type User } from '../../model/account.entities.ts';
import { audit } from '../../model/audit.ts';
import { findViewer } from '../../model/users.ts';
import { type TenantContext, transaction } from '../../platform/context.ts';
import type { RequestScope } from '../../platform/http/client.ts';
import { setHomeOffice } from './change-user.ts';
import { hashPassword } from './passwords.ts';
import { dropCodesOf } from './request-code.ts';
import { confirmPassword } from './sign-in.ts';

export async function changeProfile(
  ctx: TenantContext,
  { officeId, ...changes }: ProfileChanges,
): Promise<User> {
  const user = await findViewer(ctx);
  await setHomeOffice(ctx, user, officeId);
  const fields = Object.keys(changes);
  if (fields.length > 0) audit(ctx, 'user.updated', user.id, fields);
  return Object.assign(user, changes);
}

export async function changePassword(
  scope: RequestScope,
  currentPassword: string,
  password: string,
): Promise<void> {
  const account = await transaction(scope, findViewer);
  // A phone that was left signed in must not be enough to take the account.
  await confirmPassword(scope, account, 'currentPassword', currentPassword);
  const passwordHash = await hashPassword(password);

  await transaction(scope, async (ctx) => {
    const user = await findViewer(ctx);
    user.passwordHash = passwordHash;
    audit(ctx, 'user.updated', user.id, ['password']);
    // The user's row is locked first, so a sign-in with the old password cannot slip in after.
    await ctx.em.flush();
    await ctx.em.nativeDelete(Session, { user: user.id, id: { $ne: scope.sessionId } });
    await dropCodesOf(ctx, user);
  });
}
