import { existsSync } from 'node:fs';
import { realpath } from 'node:fs/promises';
import { type EntitySchema, MikroORM, type Options } from '@mikro-orm/postgresql';
import pg from 'pg';
import type { Config } from '../config/config.ts';
import { StartupError } from '../startup-error.ts';
import { DataDirInUseError, findLiveOwner } from './embedded/data-dir-lock.ts';

/** How to reach the database: by URL, or through the embedded one's in-process stream. */
export interface DatabaseAccess {
  app: pg.ClientConfig;
  /** May change the schema. */
  owner: pg.ClientConfig;
  close(): Promise<void>;
}

/** `own` opens the embedded database. `share` goes through the portal that has it open, if any. */
export type EmbeddedMode = 'own' | 'share';

const CONNECT_TIMEOUT_MS = 5000;

export async function reachDatabase(config: Config, mode: EmbeddedMode): Promise<DatabaseAccess> {
  if (config.DATABASE_URL) {
    const byUrl = (connectionString: string): pg.ClientConfig => ({
      connectionString,
      connectionTimeoutMillis: CONNECT_TIMEOUT_MS,
      // Finds a connection whose other end has vanished.
      keepAlive: true,
      keepAliveInitialDelayMillis: 10_000,
    });
    return {
      app: byUrl(config.DATABASE_URL),
      owner: byUrl(config.MIGRATION_DATABASE_URL ?? config.DATABASE_URL),
      close: async () => {},
    };
  }

  const embedded = await import('./embedded/embedded-database.ts');
  const connection =
    (mode === 'share' && (await embedded.connectToEmbeddedDatabase(config.DATA_DIR))) ||
    (await embedded.openEmbeddedDatabase(config.DATA_DIR));
  const app = { stream: connection.stream, user: 'postgres', database: 'postgres', ssl: false };
  return { app, owner: app, close: () => connection.close() };
}

/** Only for an early message. The lock, which opening takes, is what keeps the data safe. */
export async function refuseDataDirInUse({ DATABASE_URL, DATA_DIR }: Config): Promise<void> {
  if (DATABASE_URL || !existsSync(DATA_DIR)) return;
  const owner = await findLiveOwner(await realpath(DATA_DIR));
  if (owner) throw new DataDirInUseError(DATA_DIR, owner.pid);
}

/** Runs `work` on a connection of its own. `setting` is named if it cannot be made. */
export async function withClient<Result>(
  connection: pg.ClientConfig,
  setting: string,
  work: (client: pg.Client) => Promise<Result>,
): Promise<Result> {
  const client = new pg.Client(connection);
  try {
    await client.connect();
  } catch (error) {
    const [first] = error instanceof AggregateError ? error.errors : [error];
    throw new StartupError(`Cannot connect to the database at ${setting}: ${String(first)}`);
  }
  try {
    return await work(client);
  } finally {
    await client.end();
  }
}

export function createOrm(
  connection: pg.ClientConfig,
  entities: EntitySchema[],
  options: Options = {},
): Promise<MikroORM> {
  return MikroORM.init({
    entities,
    // MikroORM insists on a name. The driver's own options below decide where it connects.
    dbName: 'reunion',
    driverOptions: { connection },
    ensureDatabase: false,
    discovery: { warnWhenNoEntities: false },
    pool: { min: 0, max: 10 },
    // It would print statements, with people's details in them.
    logger: () => {},
    ...options,
  });
}
