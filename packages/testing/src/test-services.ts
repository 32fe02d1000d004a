import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { cpSync } from 'node:fs';
import { mkdtemp, rm } from 'node:fs/promises';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import pg from 'pg';

export const OPERATOR_TOKEN = 'operator-token-for-tests';

/** The settings of a portal that has its own port, folder and database. */
export interface TestServices {
  port: number;
  dataDir: string;
  env: Record<string, string>;
  remove(): Promise<void>;
}

// Below the range from which the system gives outgoing connections their ports. One from there could
// be taken before its server listens. Each process starts elsewhere, and gives no port twice.
let lastPort = 11_000 + (process.pid % 199) * 100;

export async function freePort(): Promise<number> {
  const port = ++lastPort;
  const server = createServer().listen(port, '127.0.0.1');
  try {
    await once(server, 'listening');
  } catch (error) {
    if (error instanceof Error && 'code' in error && error.code === 'EADDRINUSE') return freePort();
    throw error;
  }
  await once(server.close(), 'close');
  return port;
}

export async function runStatements(
  connection: string | pg.ClientConfig,
  statements: string[],
): Promise<void> {
  const client = new pg.Client(connection).on('error', () => {});
  await client.connect();
  try {
    for (const statement of statements) await client.query(statement);
  } finally {
    await client.end();
  }
}

/** Sets a database up as docs/operator/configuration.md says: no superuser, and two logins. */
async function createDatabase(server: string): Promise<Pick<TestServices, 'env' | 'remove'>> {
  const name = `reunion_test_${randomBytes(6).toString('hex')}`;
  const urlAs = (login?: string): string => {
    const url = Object.assign(new URL(server), { pathname: name });
    return Object.assign(url, login && { username: login, password: login }).href;
  };
  const createLogin = (login: string, rights: string): string => `do $$ begin
    create role ${login} login ${rights} password '${login}';
    exception when duplicate_object or unique_violation then null; end $$`;

  await runStatements(server, [
    createLogin('reunion_test_owner', 'createrole'),
    createLogin('reunion_test_login', ''),
    `create database ${name} owner reunion_test_owner`,
  ]);
  await runStatements(urlAs(), ['create extension vector']);

  return {
    env: {
      DATABASE_URL: urlAs('reunion_test_login'),
      MIGRATION_DATABASE_URL: urlAs('reunion_test_owner'),
      SECRET_KEY: randomBytes(32).toString('hex'),
    },
    remove: () => runStatements(server, [`drop database ${name} with (force)`]),
  };
}

/**
 * The embedded default, unless TEST_DATABASE_URL names a superuser of a PostgreSQL server.
 * TEST_REDIS_URL puts the queue on Redis or Valkey.
 */
export async function createTestServices({
  embedded = false,
  server = process.env.TEST_DATABASE_URL,
} = {}): Promise<TestServices> {
  const { TEST_REDIS_URL, TEST_DATABASE_TEMPLATE } = process.env;
  const dataDir = await mkdtemp(join(tmpdir(), 'reunion-test-'));
  const port = await freePort();

  const database = server && !embedded ? await createDatabase(server) : null;
  if (!database && TEST_DATABASE_TEMPLATE) {
    cpSync(TEST_DATABASE_TEMPLATE, join(dataDir, 'database'), { recursive: true });
  }

  return {
    port,
    dataDir,
    env: {
      PORT: String(port),
      DATA_DIR: dataDir,
      MODELS_DIR: join(dataDir, 'models'),
      FACE_ENGINE: 'offline',
      ITEM_SEARCH_MODELS: 'none',
      RATE_LIMITS: 'off',
      // Nothing answers there, so a domain's check asks no real name server, and changes nothing.
      DNS_SERVERS: `127.0.0.1:${port}`,
      // Nor can a text reach the real provider.
      AFRICAS_TALKING_URL: `http://127.0.0.1:${port}`,
      OPERATOR_TOKEN,
      ...(TEST_REDIS_URL && !embedded && { REDIS_URL: TEST_REDIS_URL }),
      ...database?.env,
    },
    async remove() {
      await database?.remove();
      await rm(dataDir, { recursive: true, force: true });
    },
  };
}
