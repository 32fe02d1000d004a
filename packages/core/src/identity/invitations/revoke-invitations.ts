import { Problem } from '@reunion/contracts/server';
import { actAsAdmin } from '../../model/admins.ts';
import { auditDetails } from '../../model/audit.ts';
import { clock, DAY } from '../../platform/clock.ts';
import type { TenantContext } from '../../platform/context.ts';
import { Invitation } from './invitation.entity.ts';

/** For how long an expired invitation stays in the list, to be sent again. */
const EXPIRED_KEPT_MS = 30 * DAY;

export async function revokeInvitation(ctx: TenantContext, id: string): Promise<void> {
  await actAsAdmin(ctx);
  const invitation = await ctx.em.findOne(Invitation, { id });
  if (!invitation) throw new Problem('not_found');
  ctx.em.remove(invitation);
  auditDetails(ctx, 'invitation.revoked', id, [{ name: 'role', value: invitation.role }]);
}

export async function deleteStaleInvitations({ em }: TenantContext): Promise<void> {
  await em.nativeDelete(Invitation, { expiresAt: { $lte: clock.ago(EXPIRED_KEPT_MS) } });
}
