import { issue } from '@reunion/contracts';
import { invalidField } from '@reunion/contracts/server';
import type { User } from '../../model/account.entities.ts';
import { audit } from '../../model/audit.ts';
import { lockUser } from '../../model/users.ts';
import { viewerOf } from '../../model/viewer-of.ts';
import { type TenantContext, transaction } from '../../platform/context.ts';
import type { RequestScope } from '../../platform/http/client.ts';
import { limitGuesses } from '../accounts/account-limits.ts';
import { timeStepOf } from './app-codes.ts';
import { spendRecoveryCode } from './recovery-codes.ts';

/**
 * Runs a guess at the codes of a key, which gives undefined if it was wrong. Guesses are counted
 * by key, so that no new sign-in or password clears the count, but an admin's reset does.
 */
export function guessCode<Result>(
  scope: RequestScope,
  user: User,
  sealedKey: string,
  guess: (ctx: TenantContext) => Promise<Result | undefined>,
): Promise<Result> {
  return limitGuesses(scope, 'wrongTwoStepCodes', sealedKey, async () => {
    const result = await transaction(scope, guess);
    if (result !== undefined) return result;

    await transaction(scope, async (ctx) => audit(ctx, 'two-step.refused', user.id));
    throw invalidField('code', issue('two_step_code_wrong'));
  });
}

/** Uses up a code of the account's app, or one of its recovery codes, or throws. */
export async function spendCode(scope: RequestScope, account: User, code: string): Promise<void> {
  await guessCode(scope, account, account.twoStepKey ?? account.id, async (ctx) => {
    const user = await lockUser(ctx, account.id);
    const step = user.twoStepKey && timeStepOf(ctx, user, user.twoStepKey, code);
    if (step && step > user.twoStepUsedUpTo) {
      user.twoStepUsedUpTo = step;
      return user;
    }
    if (!spendRecoveryCode(ctx, user, code)) return undefined;
    audit({ ...ctx, viewer: viewerOf(ctx, user) }, 'two-step.recovery-code-used', user.id);
    return user;
  });
}
