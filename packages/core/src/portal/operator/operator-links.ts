import type { EntityManager } from '@mikro-orm/postgresql';
import { Problem } from '@reunion/contracts/server';
import { hashPassword } from '../../identity/accounts/passwords.ts';
import { clock, DAY } from '../../platform/clock.ts';
import { originOf } from '../../platform/config/addresses.ts';
import type { Platform } from '../../platform/context.ts';
import { takeLock } from '../../platform/db/locks.ts';
import { hashToken, newToken } from '../../platform/tokens.ts';
import type { ConsoleScope } from './console-scope.ts';
import { startOperatorSession } from './operator-sessions.ts';
import { listOperators, saveOperator } from './operators.ts';

const LIFETIME_MS = DAY;

/** Whoever opens it can add one operator, or set the password of one. */
export async function createOperatorLink(
  { db, config }: Platform,
  { firstOnly = false } = {},
): Promise<string> {
  const secret = newToken();
  await db.query(
    'insert into operator_links (token_hash, first_only, expires_at) values ($1, $2, $3)',
    [hashToken(secret), firstOnly, clock.in(LIFETIME_MS)],
  );
  // Browsers send a fragment to no server, so it is in no proxy's log.
  return `${originOf(config)}/console/set-up#${secret}`;
}

/** Each process prints its own link. They all work until one of them has been used. */
export async function linkForFirstOperator(platform: Platform): Promise<string | null> {
  if ((await listOperators(platform)).length > 0) return null;
  return createOperatorLink(platform, { firstOnly: true });
}

async function requireLiveLink(em: EntityManager, tokenHash: string): Promise<void> {
  const links = await em.execute(
    `select 1 from operator_links where token_hash = ? and expires_at > ?
      and not (first_only and exists (select from operators))`,
    [tokenHash, clock.now()],
  );
  if (links.length === 0) throw new Problem('link_invalid');
}

export async function redeemOperatorLink(
  scope: ConsoleScope,
  { secret, email, password }: Record<'secret' | 'email' | 'password', string>,
): Promise<void> {
  const tokenHash = hashToken(secret);
  // Asked first, so that a stranger cannot keep the server hashing passwords.
  await scope.platform.db.withTenant(null, (em) => requireLiveLink(em, tokenHash));
  const passwordHash = await hashPassword(password);

  await startOperatorSession(scope, async (em) => {
    await takeLock(em, 'operator links');
    await requireLiveLink(em, tokenHash);
    await em.execute('delete from operator_links where token_hash = ? or first_only', [tokenHash]);
    return saveOperator(em, email, passwordHash);
  });
}
