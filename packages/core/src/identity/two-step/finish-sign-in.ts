import { Problem } from '@reunion/contracts/server';
import { Session, type User } from '../../model/account.entities.ts';
import { lockUser } from '../../model/users.ts';
import type { TenantContext } from '../../platform/context.ts';
import type { RequestScope } from '../../platform/http/client.ts';
import { findWaitingSession, startSession } from '../accounts/sessions.ts';
import { spendCode } from './check-code.ts';

/** Takes the second step of the sign-in that waits in this browser. */
export async function finishSignIn(scope: RequestScope, code: string): Promise<Session> {
  const token = scope.client.cookie('two-step') ?? '';
  const waiting = await findWaitingSession(scope, token);
  if (!waiting) throw new Problem('not_started_here');
  await spendCode(scope, waiting.user, code);

  const takeOver = async (ctx: TenantContext): Promise<User> => {
    const user = await lockUser(ctx, waiting.user.id);
    // It is gone if the password was changed meanwhile, or the account's sign-ins were ended.
    const ended = await ctx.em.nativeDelete(Session, { id: waiting.id });
    if (ended === 0) throw new Problem('not_started_here');
    return user;
  };
  const session = await startSession(scope, 'two-step', takeOver, waiting.byText);
  scope.client.clearCookie('two-step');
  return session;
}
