import { LockMode } from '@mikro-orm/postgresql';
import { Problem } from '@reunion/plugin-sdk/server';
import { transaction } from '../../platform/context.ts';
import type { RequestScope } from '../../platform/http/client.ts';
import { audit } from '../audit/audit.ts';
import { accountCounter } from './account-limits.ts';
import { User } from './account.entities.ts';
import { verifyPassword } from './passwords.ts';
import { startSession } from './sessions.ts';

export async function signIn(scope: RequestScope, email: string, password: string): Promise<User> {
  const failures = [
    accountCounter(scope, 'failedSignInsFromNetwork', email),
    accountCounter(scope, 'failedSignInsOfNetwork', email),
    accountCounter(scope, 'failedSignIns', email),
  ];
  for (const counter of failures) await counter.take();

  const user = await transaction(scope, ({ em }) => em.findOne(User, { email }));
  const matches = await verifyPassword(user?.passwordHash, password);
  if (!user || !matches) {
    await transaction(scope, async (ctx) => audit(ctx, 'sign-in-refused', user?.id ?? null));
    throw new Problem('invalid_credentials');
  }
  for (const counter of failures) await counter.giveBack();

  return startSession(scope, async ({ em }) => {
    // A reset that finished while the hash was being checked must shut this sign-in out too.
    const { id, passwordHash } = user;
    const lockMode = LockMode.PESSIMISTIC_READ;
    const unchanged = await em.findOne(User, { id, passwordHash }, { lockMode });
    if (!unchanged) throw new Problem('invalid_credentials');
    return unchanged;
  });
}
