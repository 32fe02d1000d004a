import { issue, type Proof } from '@reunion/contracts';
import { invalidField, Problem } from '@reunion/contracts/server';
import { Session } from '../../model/account.entities.ts';
import { clock, MINUTE } from '../../platform/clock.ts';
import { transaction } from '../../platform/context.ts';
import type { RequestScope } from '../../platform/http/client.ts';
import { confirmPassword } from '../accounts/sign-in.ts';
import { spendCode } from './check-code.ts';

const FRESH_SIGN_IN_MS = 15 * MINUTE;

export async function findOwnSession(scope: RequestScope): Promise<Session> {
  const session = await transaction(scope, ({ em }) =>
    em.findOne(Session, { id: scope.sessionId }, { populate: ['user'] }),
  );
  if (!session) throw new Problem('not_signed_in');
  return session;
}

/** A desk that was left signed in must not be enough to change how an account is protected. */
export async function checkProof(scope: RequestScope, { password, code }: Proof): Promise<Session> {
  const session = await findOwnSession(scope);
  const { user } = session;

  if (user.twoStepKey && (code || !user.passwordHash)) {
    if (!code) throw invalidField('code', issue('two_step_code_required'));
    await spendCode(scope, user, code);
  } else if (user.passwordHash) {
    if (!password) throw invalidField('password', issue('password_required'));
    await confirmPassword(scope, user, 'password', password);
  } else if (session.createdAt < clock.ago(FRESH_SIGN_IN_MS)) {
    // An account that single sign-on or a texted code made has neither to show.
    throw new Problem('sign_in_again');
  }
  return session;
}
