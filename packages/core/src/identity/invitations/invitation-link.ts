import { Problem } from '@reunion/contracts/server';
import { sameSecret } from '@reunion/plugin-sdk/server';
import { validate as isId } from 'uuid';
import { clock } from '../../platform/clock.ts';
import type { TenantContext, TenantScope } from '../../platform/context.ts';
import { Invitation } from './invitation.entity.ts';

export function secretOf({ platform }: TenantScope, { id, seed }: Invitation): string {
  return `${id}.${platform.sign('invitation', id, seed).toString('base64url')}`;
}

export function findOpenInvitation(
  { em }: TenantContext,
  where: { id: string } | { email: string },
): Promise<Invitation | null> {
  const open = { ...where, expiresAt: { $gt: clock.now() } };
  return em.findOne(Invitation, open, { populate: ['invitedBy'] });
}

export async function findByLink(ctx: TenantContext, secret: string): Promise<Invitation> {
  const [id = ''] = secret.split('.');
  const invitation = isId(id) && (await findOpenInvitation(ctx, { id }));
  if (invitation && sameSecret(secret, secretOf(ctx, invitation))) return invitation;
  throw new Problem('link_invalid');
}
