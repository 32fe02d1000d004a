import { Problem } from '@reunion/plugin-sdk/server';
import { v7 as newId } from 'uuid';
import { clock, DAY } from '../../platform/clock.ts';
import { type TenantContext, type TenantScope, transaction } from '../../platform/context.ts';
import type { RequestScope } from '../../platform/http/client.ts';
import { audit } from '../audit/audit.ts';
import { Session, type User } from './account.entities.ts';
import { hashToken, newToken } from './tokens.ts';

const LIFETIME_MS = 30 * DAY;

/** Signs the browser in as the user that `prove` gives, in one transaction with it. */
export async function startSession(
  scope: RequestScope,
  prove: (ctx: TenantContext) => Promise<User>,
): Promise<User> {
  const token = newToken();
  const expiresAt = clock.in(LIFETIME_MS);

  const user = await transaction(scope, async (ctx) => {
    const proven = await prove(ctx);
    if (scope.sessionId) await ctx.em.nativeDelete(Session, { id: scope.sessionId });
    const session = ctx.em.create(Session, {
      id: newId(),
      user: proven,
      tokenHash: hashToken(token),
      userAgent: scope.client.userAgent,
      createdAt: clock.now(),
      expiresAt,
    });
    audit({ ...ctx, viewer: { role: proven.role, userId: proven.id } }, 'signed-in', session.id);
    return proven;
  });

  scope.client.setCookie('session', token, expiresAt);
  return user;
}

export function findSession(scope: TenantScope, token: string): Promise<Session | null> {
  const where = { tokenHash: hashToken(token), expiresAt: { $gt: clock.now() } };
  return transaction(scope, ({ em }) => em.findOne(Session, where, { populate: ['user'] }));
}

export async function endOwnSession(ctx: TenantContext, id: string): Promise<void> {
  const ended = await ctx.em.nativeDelete(Session, { id, user: ctx.viewer.userId });
  if (ended === 0) throw new Problem('not_found');
  audit(ctx, 'signed-out', id);
}

export async function endAllSessions(ctx: TenantContext, user: User): Promise<void> {
  await ctx.em.nativeDelete(Session, { user: user.id });
  audit(ctx, 'signed-out-everywhere', user.id);
}
