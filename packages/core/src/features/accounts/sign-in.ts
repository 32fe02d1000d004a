import { LockMode } from '@mikro-orm/postgresql';
import { Problem } from '@reunion/plugin-sdk/server';
import { transaction } from '../../platform/context.ts';
import type { RequestScope } from '../../platform/http/client.ts';
import { audit } from '../audit/audit.ts';
import { limitGuesses } from './account-limits.ts';
import { User } from './account.entities.ts';
import { verifyPassword } from './passwords.ts';
import { startSession } from './sessions.ts';

/** Gives the account that has this address and password. Wrong guesses are limited and audited. */
export function checkPassword(scope: RequestScope, email: string, password: string): Promise<User> {
  return limitGuesses(scope, 'failedSignIns', email, async () => {
    const user = await transaction(scope, ({ em }) => em.findOne(User, { email }));
    const matches = await verifyPassword(user?.passwordHash, password);
    if (user && matches) return user;

    await transaction(scope, async (ctx) => audit(ctx, 'sign-in-refused', user?.id ?? null));
    throw new Problem('invalid_credentials');
  });
}

export async function signIn(scope: RequestScope, email: string, password: string): Promise<User> {
  const user = await checkPassword(scope, email, password);

  return startSession(scope, async ({ em }) => {
    // A reset that finished while the hash was being checked must shut this sign-in out too.
    const { id, passwordHash } = user;
    const lockMode = LockMode.PESSIMISTIC_READ;
    const unchanged = await em.findOne(User, { id, passwordHash }, { lockMode });
    if (!unchanged) throw new Problem('invalid_credentials');
    return unchanged;
  });
}
