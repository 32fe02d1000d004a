import type { InvitationOffer, InvitationView } from '@reunion/contracts';
import { User } from '../../model/account.entities.ts';
import { fullNameOf } from '../../model/users.ts';
import { clock } from '../../platform/clock.ts';
import type { TenantContext, TenantScope } from '../../platform/context.ts';
import { mailFolder } from '../../platform/mail/mailer.ts';
import type { Invitation } from './invitation.entity.ts';

export function presentInvitation(
  { platform }: TenantScope,
  { id, email, role, invitedBy, expiresAt }: Invitation,
): InvitationView {
  return {
    id,
    email,
    role,
    invitedBy: fullNameOf(invitedBy),
    expired: expiresAt <= clock.now(),
    expiresAt: expiresAt.toISOString(),
    noMailServer: mailFolder(platform.config) !== null,
  };
}

/** For whoever holds the link. */
export async function presentOffer(
  { em }: TenantContext,
  { email, role, invitedBy }: Invitation,
): Promise<InvitationOffer> {
  const hasAccount = (await em.count(User, { email })) > 0;
  return { email, role, invitedBy: fullNameOf(invitedBy), hasAccount };
}
