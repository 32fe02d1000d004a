import { AsyncLocalStorage } from 'node:async_hooks';
import type { EntityManager, EntitySchema, Knex } from '@mikro-orm/postgresql';
import pg from 'pg';
import { hasErrorCode } from '../error-code.ts';
import type { Logger } from '../log/logger.ts';
import { asOutageOf, isDiskFull, Outage } from '../outage.ts';
import { isConnectionLoss } from './connection-loss.ts';
import { createOrm, type DatabaseAccess } from './connection.ts';
import { createSharedReads } from './shared-reads.ts';

export interface Database {
  /**
   * One short transaction that can see only this tenant's rows, or with `null` no tenant's.
   * Changed entities are flushed when `work` returns. Keep slow work outside it.
   */
  withTenant<Result>(
    tenantId: string | null,
    work: (em: EntityManager) => Promise<Result>,
  ): Promise<Result>;
  /** One statement under the same rules, in one round trip. It takes `?` for each value. */
  inTenant<Row extends pg.QueryResultRow>(
    tenantId: string | null,
    sql: string,
    params: unknown[],
  ): Promise<Row[]>;
  /**
   * `inTenant` for a small read that most requests begin with. Those who ask at once get the same
   * rows, and must not change them. It gives up soon on a server that has gone silent.
   */
  lookUp<Row extends pg.QueryResultRow>(
    tenantId: string | null,
    sql: string,
    params: unknown[],
  ): Promise<Row[]>;
  /**
   * `inTenant` for a write that a crash may undo without harm, such as a counter. Its commit does not
   * wait for the disk, and it is still tried when the disk is too full for other writes.
   */
  bookkeep<Row extends pg.QueryResultRow>(
    tenantId: string | null,
    sql: string,
    params: unknown[],
  ): Promise<Row[]>;
  /** One statement that commits on its own. Not for tenant tables. */
  query<Row extends pg.QueryResultRow>(text: string, values?: unknown[]): Promise<Row[]>;
  /** For libraries that make their own connections. */
  connection: pg.ClientConfig;
  /** False while the embedded database, which is a part of this process, is stopped. */
  isRunning(): boolean;
  close(): Promise<void>;
}

// The planner takes a walk of an index for long work, and compiling it would take far longer than it does.
const ENTER_TENANT = `select set_config('role', 'reunion_app', true), set_config('reunion.tenant_id', ?, true), set_config('jit', 'off', true)`;
const ENTER_READ_ONLY = `${ENTER_TENANT}, set_config('transaction_read_only', 'on', true)`;
const ENTER_UNSYNCED = `${ENTER_TENANT}, set_config('synchronous_commit', 'off', true)`;
const WRITE_WHILE_READ_ONLY = '25006';

const LOOK_UP_TIMEOUT_MS = 5000;

const outage = asOutageOf('database', (error) => isConnectionLoss(error) || isDiskFull(error));

/** How a transaction begins, and what its errors mean. */
interface Entry {
  statement: string;
  explain: (error: unknown) => never;
}

const USUAL: Entry = { statement: ENTER_TENANT, explain: outage };
const UNSYNCED: Entry = { statement: ENTER_UNSYNCED, explain: outage };
/** Writes are refused before the disk's last bytes go, so that the database stays up for reads. */
const SHORT_OF_ROOM: Entry = {
  statement: ENTER_READ_ONLY,
  explain(error) {
    if (!hasErrorCode(error, WRITE_WHILE_READ_ONLY)) return outage(error);
    const cause = new Error('Free some space on the disk of DATA_DIR');
    throw new Outage('database', Object.assign(cause, { code: 'ENOSPC' }));
  },
};

// An object and not a flag, since timers that start in a transaction keep its context for ever.
const currentTransaction = new AsyncLocalStorage<{ open: boolean }>();

function refuseSecondConnection(): void {
  if (currentTransaction.getStore()?.open) {
    throw new Error('A second connection inside a transaction would hang the embedded database.');
  }
}

/** Knex hands out a transaction whose BEGIN failed, and then refuses its statements with no cause. */
async function throwIfBeginFailed(em: EntityManager): Promise<void> {
  const transaction = em.getTransactionContext<Knex.Transaction>();
  if (transaction?.isCompleted()) await transaction.executionPromise;
}

/** The pool waits for `onConnect`, which its types do not say. */
type PoolConfig = Omit<pg.PoolConfig, 'onConnect'> & {
  onConnect?: (client: pg.ClientBase) => Promise<void>;
};

export function createPool(config: PoolConfig, log: Logger): pg.Pool {
  // Without a listener, an idle connection that drops would end the process.
  return new pg.Pool(config).on('error', (error) => log.warn({ error }, 'Lost a connection'));
}

export async function openDatabase(
  access: DatabaseAccess,
  entities: EntitySchema[],
  log: Logger,
): Promise<Database> {
  const connection = access.app;
  const orm = await createOrm(connection, entities);
  const pool = createPool({ ...connection, max: 8 }, log);
  // Slow lists must not keep the checks that every request begins with from a connection.
  const quickPool = createPool({ ...connection, max: 3 }, log);
  const share = createSharedReads<pg.QueryResult['rows']>();
  // The embedded database has one connection, for which a statement may rightly wait long.
  const queryTimeoutMs = connection.connectionString ? { query_timeout: LOOK_UP_TIMEOUT_MS } : {};

  const entryNow = (): Entry => (access.hasRoomToWrite() ? USUAL : SHORT_OF_ROOM);
  // Statements that are sent together are one transaction, and each has its own result.
  const entering = (
    entry: Entry,
    tenantId: string | null,
    sql: string,
    params: unknown[],
  ): string =>
    orm.em.getPlatform().formatQuery(`${entry.statement}; ${sql}`, [tenantId ?? '', ...params]);
  async function lastRows<Row extends pg.QueryResultRow>(
    from: pg.Pool,
    query: pg.QueryConfig,
    explain = outage,
  ): Promise<Row[]> {
    return [await from.query<Row>(query).catch(explain)].flat().at(-1)?.rows ?? [];
  }

  return {
    connection,
    isRunning: () => access.isRunning(),
    async withTenant(tenantId, work) {
      refuseSecondConnection();
      const transaction = { open: true };
      const entry = entryNow();
      try {
        // A fresh EntityManager each time: a reused one would serve another tenant's cached rows.
        return await orm.em.fork().transactional(async (em) => {
          await throwIfBeginFailed(em);
          await em.execute(entry.statement, [tenantId ?? '']);
          return currentTransaction.run(transaction, work, em);
        });
      } catch (error) {
        return entry.explain(error);
      } finally {
        transaction.open = false;
      }
    },
    async inTenant(tenantId, sql, params) {
      refuseSecondConnection();
      const entry = entryNow();
      return lastRows(pool, { text: entering(entry, tenantId, sql, params) }, entry.explain);
    },
    async bookkeep(tenantId, sql, params) {
      refuseSecondConnection();
      // A tenant's row may be locked for long, and must not keep others from their first look-ups.
      return lastRows(tenantId ? pool : quickPool, {
        text: entering(UNSYNCED, tenantId, sql, params),
      });
    },
    async lookUp(tenantId, sql, params) {
      refuseSecondConnection();
      const text = entering(USUAL, tenantId, sql, params);
      return share(text, () => lastRows(quickPool, { text, ...queryTimeoutMs }));
    },
    async query(text, values) {
      refuseSecondConnection();
      return lastRows(quickPool, { text, values });
    },
    async close() {
      await Promise.all([orm.close(), pool.end(), quickPool.end()]);
    },
  };
}
