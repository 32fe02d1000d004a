import { hasRole, INVITATION_DAYS, issue, type NewInvitation } from '@reunion/contracts';
import { invalidField, Problem } from '@reunion/contracts/server';
import { v7 as newId } from 'uuid';
import { User } from '../../model/account.entities.ts';
import { actAsAdmin } from '../../model/admins.ts';
import { addLabel } from '../../model/audit-labels.ts';
import { auditDetails } from '../../model/audit.ts';
import { findViewer } from '../../model/users.ts';
import { clock, DAY } from '../../platform/clock.ts';
import { type TenantContext, type TenantScope, transaction } from '../../platform/context.ts';
import { enqueue } from '../../platform/jobs/outbox.ts';
import { takeAll } from '../../platform/rate-limits.ts';
import { newToken } from '../../platform/tokens.ts';
import { requireRoomAs } from '../accounts/change-user.ts';
import { Invitation } from './invitation.entity.ts';
import { mailInvitationJob } from './mail-invitation.job.ts';

// Anyone may be the admin of a portal that they signed up for, and these go to any address.
const TO_ONE_ADDRESS = { name: 'invitations-to-address', max: 5, seconds: DAY / 1000 };
const FROM_ONE_PORTAL = { name: 'invitations', max: 500, seconds: DAY / 1000 };

/** Counts the mail first, and takes that back if `send` is refused. */
async function limitMails(
  scope: TenantScope,
  email: string,
  send: (ctx: TenantContext) => Promise<Invitation>,
): Promise<Invitation> {
  const { platform, tenant } = scope;
  const counters = [
    platform.rateLimits.counter(tenant.id, TO_ONE_ADDRESS, email),
    platform.rateLimits.counter(tenant.id, FROM_ONE_PORTAL, ''),
  ];
  await takeAll(counters);
  return transaction(scope, send).catch(async (refusal: unknown) => {
    for (const counter of counters) await counter.giveBack();
    throw refusal;
  });
}

async function freshLink(
  ctx: TenantContext,
  id: string,
): Promise<Pick<Invitation, 'invitedBy' | 'seed' | 'expiresAt'>> {
  enqueue(ctx, mailInvitationJob, { id });
  const expiresAt = clock.in(INVITATION_DAYS * DAY);
  return { invitedBy: await findViewer(ctx), seed: newToken(), expiresAt };
}

/** Gives the address's account, if it has one that the invitation would raise. */
async function checkInvitee(
  ctx: TenantContext,
  { email, role }: NewInvitation,
): Promise<User | null> {
  const account = await ctx.em.findOne(User, { email });
  if (account?.disabledAt) throw invalidField('email', issue('has_disabled_account'));
  if (account && hasRole(account.role, role))
    throw invalidField('email', issue('has_role_already'));
  await requireRoomAs(ctx, role, account);
  return account;
}

export function invite(scope: TenantScope, input: NewInvitation): Promise<Invitation> {
  const { email, role } = input;
  return limitMails(scope, email, async (ctx) => {
    await actAsAdmin(ctx);
    const account = await checkInvitee(ctx, input);
    await ctx.em.nativeDelete(Invitation, { email });

    const id = newId();
    const language = account?.language ?? input.language ?? ctx.tenant.settings.language;
    auditDetails(ctx, 'invitation.sent', id, [{ name: 'role', value: role }]);
    await addLabel(ctx, id, 'email', email);
    return ctx.em.create(Invitation, { id, email, role, language, ...(await freshLink(ctx, id)) });
  });
}

async function findInvitation({ em }: TenantContext, id: string): Promise<Invitation> {
  const invitation = await em.findOne(Invitation, { id });
  if (!invitation) throw new Problem('not_found');
  return invitation;
}

/** It becomes the invitation of whoever sends it again. */
export async function resendInvitation(scope: TenantScope, id: string): Promise<Invitation> {
  const { email } = await transaction(scope, (ctx) => findInvitation(ctx, id));
  return limitMails(scope, email, async (ctx) => {
    await actAsAdmin(ctx);
    const invitation = await findInvitation(ctx, id);
    await requireRoomAs(ctx, invitation.role, await ctx.em.findOne(User, { email }));
    auditDetails(ctx, 'invitation.resent', id, [{ name: 'role', value: invitation.role }]);
    return Object.assign(invitation, await freshLink(ctx, id));
  });
}
