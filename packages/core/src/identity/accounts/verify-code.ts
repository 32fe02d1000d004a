import type { CodePurpose } from '@reunion/contracts';
import { Problem } from '@reunion/contracts/server';
import { sameSecret } from '@reunion/plugin-sdk/server';
import type { PendingCode, Session } from '../../model/account.entities.ts';
import { type TenantContext, transaction } from '../../platform/context.ts';
import type { Client, RequestScope } from '../../platform/http/client.ts';
import { accountCounters, limitGuesses } from './account-limits.ts';
import { openAccountOfNumber } from './account-of-number.ts';
import { addContact, signUpOrReset, useUpCode } from './carry-out-code.ts';
import { codeOf, isUsedUp } from './code-rules.ts';
import { findPendingCode } from './request-code.ts';
import { startSession } from './sessions.ts';

interface Verified extends Pick<Session, 'user' | 'waitsForCode'> {
  purpose: CodePurpose;
  heldBack: boolean;
}

async function spendTry(ctx: TenantContext, client: Client): Promise<PendingCode> {
  const pending = await findPendingCode(ctx, client);
  if (isUsedUp(pending)) throw new Problem('code_expired');
  pending.tries += 1;
  return pending;
}

async function carryOut(
  scope: RequestScope,
  pending: PendingCode,
  newAccount?: boolean,
): Promise<Verified> {
  const { purpose, phone, userId } = pending;
  let heldBack = false;
  if (userId) {
    const user = await transaction(scope, async (ctx) => {
      await useUpCode(ctx, pending);
      return addContact(ctx, pending, scope.sessionId);
    });
    return { user, waitsForCode: false, purpose, heldBack };
  }

  const method = phone ? 'texted-code' : 'mailed-code';
  const { user, waitsForCode } = await startSession(scope, method, async (ctx) => {
    await useUpCode(ctx, pending);
    if (!phone) return signUpOrReset(ctx, pending);
    const opened = await openAccountOfNumber(ctx, { ...pending, newAccount });
    heldBack = opened.heldBack;
    return opened.user;
  });
  return { user, waitsForCode, purpose, heldBack };
}

export async function verifyCode(
  scope: RequestScope,
  { code, newAccount }: { code: string; newAccount?: boolean },
): Promise<Verified> {
  // Both counts commit before the comparison, so a refusal cannot roll them back.
  const pending = await transaction(scope, (ctx) => spendTry(ctx, scope.client));
  const { email, phone, purpose } = pending;
  async function compare(): Promise<Verified> {
    const expected = codeOf(scope.platform.sign, pending);
    if (!sameSecret(code, expected)) throw new Problem('invalid_code');
    return carryOut(scope, pending, newAccount);
  }
  const verified = await limitGuesses(scope, 'wrongCodes', phone || email, compare, purpose);
  scope.client.clearCookie('pending');

  if (email) {
    // Someone who guessed at a forgotten password must be able to use the new one at once.
    const { both, account } = accountCounters(scope, 'failedSignIns', email);
    await Promise.all([both.reset(), account.reset()]);
  }
  return verified;
}
