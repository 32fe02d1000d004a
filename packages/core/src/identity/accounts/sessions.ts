import { Problem } from '@reunion/contracts/server';
import { v7 as newId } from 'uuid';
import { Session, type User } from '../../model/account.entities.ts';
import { audit } from '../../model/audit.ts';
import { viewerOf } from '../../model/viewer-of.ts';
import { clock, DAY, MINUTE } from '../../platform/clock.ts';
import {
  type TenantContext,
  type TenantScope,
  transaction,
  VISITOR,
} from '../../platform/context.ts';
import type { RequestScope } from '../../platform/http/client.ts';
import { hashToken, newToken } from '../../platform/tokens.ts';

const LIFETIME_MS = 30 * DAY;
const SECOND_STEP_MS = 10 * MINUTE;

type Method = 'password' | 'mailed-code' | 'texted-code' | 'invitation' | 'sign-on' | 'two-step';

/** In a transaction of its own, which the refusal does not roll back. */
export function recordRefusal(scope: TenantScope, userId: string | null): Promise<void> {
  return transaction(scope, async (ctx) => audit(ctx, 'sign-in-refused', userId));
}

/**
 * Signs the browser in as the user that `prove` gives and has locked, in one transaction with it.
 * Every way in ends here, so none passes a disabled account or skips the second step.
 */
export async function startSession(
  scope: RequestScope,
  method: Method,
  prove: (ctx: TenantContext) => Promise<User>,
  byText = method === 'texted-code',
): Promise<Session> {
  const token = newToken();
  // Whoever was signed in on this browser before has no part in it.
  const visiting = { ...scope, viewer: VISITOR };
  let disabledId: string | undefined;

  const session = await transaction(visiting, async (ctx) => {
    const user = await prove(ctx);
    if (user.disabledAt) {
      disabledId = user.id;
      throw new Problem('account_disabled');
    }

    const id = newId();
    const waitsForCode = user.twoStepKey !== null && method !== 'two-step';
    if (!waitsForCode) {
      if (scope.sessionId) await ctx.em.nativeDelete(Session, { id: scope.sessionId });
      audit({ ...ctx, viewer: viewerOf(ctx, user) }, 'signed-in', id, [method]);
    }
    return ctx.em.create(Session, {
      id,
      user,
      tokenHash: hashToken(token),
      userAgent: scope.client.userAgent,
      waitsForCode,
      byText,
      offeredKey: null,
      createdAt: clock.now(),
      expiresAt: clock.in(waitsForCode ? SECOND_STEP_MS : LIFETIME_MS),
    });
  }).catch(async (error: unknown) => {
    if (disabledId) await recordRefusal(visiting, disabledId);
    throw error;
  });

  scope.client.setCookie(session.waitsForCode ? 'two-step' : 'session', token, session.expiresAt);
  return session;
}

/** A sign-in that still needs its second step. */
export function findWaitingSession(scope: TenantScope, token: string): Promise<Session | null> {
  const where = {
    tokenHash: hashToken(token),
    waitsForCode: true,
    expiresAt: { $gt: clock.now() },
  };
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
