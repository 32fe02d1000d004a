import { existsSync } from 'node:fs';
import { realpath } from 'node:fs/promises';
import { Socket } from 'node:net';
import { type EntitySchema, MikroORM, type Options } from '@mikro-orm/postgresql';
import pg from 'pg';
import type { Config } from '../config/config.ts';
import { StartupError } from '../startup-error.ts';
import { DataDirInUseError, findLiveOwner } from './embedded/data-dir-lock.ts';
import { OptionCopyingEntityManager } from './entity-manager.ts';

/** How to reach the database: by URL, or through the embedded one's in-process stream. */
export interface DatabaseAccess {
  app: pg.ClientConfig;
  /** May change the schema. */
  owner: pg.ClientConfig;
  /** Only the embedded database ever says no to these two. A server looks after itself. */
  isRunning(): boolean;
  hasRoomToWrite(): boolean;
  close(): Promise<void>;
}

/** `own` opens the embedded database. `share` goes through the portal that has it open, if any. */
export type EmbeddedMode = 'own' | 'share';

const CONNECT_TIMEOUT_MS = 5000;

/** Node notes the host on a socket only if it is a name, and else checks TLS against `localhost`. */
function socketFor(url: string): Socket {
  return Object.assign(new Socket(), { _host: new URL(url).hostname });
}

export async function reachDatabase(config: Config, mode: EmbeddedMode): Promise<DatabaseAccess> {
  if (config.DATABASE_URL) {
    const byUrl = (connectionString: string): pg.ClientConfig => ({
      connectionString,
      connectionTimeoutMillis: CONNECT_TIMEOUT_MS,
      // Finds a connection whose other end has vanished.
      keepAlive: true,
      keepAliveInitialDelayMillis: 10_000,
      stream: () => socketFor(connectionString),
    });
    return {
      app: byUrl(config.DATABASE_URL),
      owner: byUrl(config.MIGRATION_DATABASE_URL ?? config.DATABASE_URL),
      isRunning: () => true,
      hasRoomToWrite: () => true,
      close: async () => {},
    };
  }

  const embedded = await import('./embedded/embedded-database.ts');
  const connection =
    (mode === 'share' && (await embedded.connectToEmbeddedDatabase(config.DATA_DIR))) ||
    (await embedded.openEmbeddedDatabase(config.DATA_DIR));
  const app = { stream: connection.stream, user: 'postgres', database: 'postgres', ssl: false };
  return { ...connection, app, owner: app };
}

/** Only for an early message. The lock, which opening takes, is what keeps the data safe. */
export async function refuseDataDirInUse({ DATABASE_URL, DATA_DIR }: Config): Promise<void> {
  if (DATABASE_URL || !existsSync(DATA_DIR)) return;
  const owner = await findLiveOwner(await realpath(DATA_DIR));
  if (owner) throw new DataDirInUseError(DATA_DIR, owner.pid);
}

const TLS_FAULT = /certificate|no encryption|SSL (off|required)|ENOENT.* open /i;

/** The error for a start that fails because the database at `setting` cannot be reached. */
export function cannotConnect(setting: string, error: unknown): StartupError {
  const [first] = error instanceof AggregateError ? error.errors : [error];
  const lines = [`Cannot connect to the database at ${setting}: ${String(first)}`];
  if (TLS_FAULT.test(String(first))) {
    lines.push(
      'For TLS, end DATABASE_URL and MIGRATION_DATABASE_URL with ' +
        '?sslmode=verify-full&sslrootcert=<the PEM file of the server’s CA>. ' +
        'See "TLS" in docs/operator/configuration.md.',
    );
  }
  return new StartupError(lines.join('\n'));
}

/** Runs `work` on a connection of its own. `setting` is named if it cannot be made. */
export async function withClient<Result>(
  connection: pg.ClientConfig,
  setting: string,
  work: (client: pg.Client) => Promise<Result>,
): Promise<Result> {
  let client: pg.Client;
  try {
    // A lost connection fails the next statement. Without a listener it would end the process.
    client = new pg.Client(connection).on('error', () => {});
    await client.connect();
  } catch (error) {
    throw cannotConnect(setting, error);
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
    entityManager: OptionCopyingEntityManager,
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
