import { LockMode } from '@mikro-orm/postgresql';
import { issue } from '@reunion/contracts';
import { invalidField, Problem } from '@reunion/contracts/server';
import { type Session, User } from '../../model/account.entities.ts';
import { transaction, VISITOR } from '../../platform/context.ts';
import type { RequestScope } from '../../platform/http/client.ts';
import { limitGuesses } from './account-limits.ts';
import { verifyPassword } from './passwords.ts';
import { recordRefusal, startSession } from './sessions.ts';

/** Gives the account that has this address and password. Wrong guesses are limited and audited. */
function checkPassword(scope: RequestScope, email: string, password: string): Promise<User> {
  return limitGuesses(scope, 'failedSignIns', email, async () => {
    const user = await transaction(scope, ({ em }) => em.findOne(User, { email }));
    const matches = await verifyPassword(user?.passwordHash ?? undefined, password);
    if (user && matches) return user;

    await recordRefusal(scope, user?.id ?? null);
    throw new Problem('invalid_credentials');
  });
}

/** The same for someone who is signed in, with the refusal beside the form's field. */
export async function confirmPassword(
  scope: RequestScope,
  { email }: User,
  field: string,
  password: string,
): Promise<void> {
  await checkPassword(scope, email ?? '', password).catch((error: unknown) => {
    const wrong = error instanceof Problem && error.code === 'invalid_credentials';
    throw wrong ? invalidField(field, issue('password_wrong')) : error;
  });
}

export async function signIn(
  scope: RequestScope,
  email: string,
  password: string,
): Promise<Session> {
  const user = await checkPassword({ ...scope, viewer: VISITOR }, email, password);

  return startSession(scope, 'password', async ({ em }) => {
    // A reset that finished while the hash was being checked must shut this sign-in out too.
    const { id, passwordHash } = user;
    const lockMode = LockMode.PESSIMISTIC_READ;
    const unchanged = await em.findOne(User, { id, passwordHash }, { lockMode });
    if (!unchanged) throw new Problem('invalid_credentials');
    return unchanged;
  });
}
