// Advisory locks, held until the transaction ends. All tenants share one space of names.
import type { EntityManager } from '@mikro-orm/postgresql';

/** Waits for everyone else who holds the lock. */
export async function takeLock(em: EntityManager, name: string): Promise<void> {
  await em.execute('select pg_advisory_xact_lock(hashtext(?))', [name]);
}

/** Waits only for someone who has taken it with `takeLock`. */
export async function shareLock(em: EntityManager, name: string): Promise<void> {
  await em.execute('select pg_advisory_xact_lock_shared(hashtext(?))', [name]);
}
