import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import {
  createTestServices,
  formWith,
  lostItem,
  plainPhoto,
  ReunionProcess,
  runStatements,
  type TestServices,
  TestTenant,
  waitFor,
} from '@reunion/testing';
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { isConnectionLoss } from '../../core/src/platform/db/connection-loss.ts';
import { openLink } from './link.ts';
import { LOGIN_PASSWORD, type ManagedDatabase, startManagedDatabase } from './managed-database.ts';
import { LOOPBACK } from './servers.ts';

const { TEST_SERVERS_BIN } = process.env;
const CREATE_DATABASE = fileURLToPath(
  new URL('../../../deploy/create-database.sql', import.meta.url),
);

let database: ManagedDatabase;
let services: TestServices;

const urlOf = (login: string, address: string) =>
  `postgres://${login}:${LOGIN_PASSWORD}@${LOOPBACK}:${address}`;
const withCa = () => `?sslmode=verify-full&sslrootcert=${database.caFile}`;
const pool = (name: string) => `${database.poolerPort}/${name}`;

/** With no Valkey, so that the queue is in the database too. */
function reunion(args: string[], address: string) {
  const command = new ReunionProcess(args, {
    ...services.env,
    SECRET_KEY: 'a-secret-key-for-tests-'.repeat(2),
    DATABASE_URL: urlOf('reunion', address),
    MIGRATION_DATABASE_URL: urlOf('reunion_owner', address),
  });
  onTestFinished(() => command.stop('SIGKILL').then(() => {}));
  return command;
}

async function endOf(command: ReunionProcess) {
  return [await command.exited, command.output];
}

/** Signing up waits for a mail, and so for the relay and the queue. */
async function workingTenant(slug: string) {
  const tenant = await TestTenant.create(services, slug);
  await (await tenant.signUp()).postReport(lostItem());
  await tenant.settle();
  return tenant;
}

describe.runIf(TEST_SERVERS_BIN)('a managed PostgreSQL', { timeout: 240_000 }, () => {
  beforeAll(async () => {
    services = await createTestServices({ embedded: true });
    database = await startManagedDatabase(TEST_SERVERS_BIN!);
    await promisify(execFile)(
      join(TEST_SERVERS_BIN!, 'psql'),
      ['--file', CREATE_DATABASE, urlOf('admin', `${database.port}/postgres${withCa()}`)],
      { env: { DATABASE_OWNER_PASSWORD: LOGIN_PASSWORD, DATABASE_PASSWORD: LOGIN_PASSWORD } },
    );
  });
  afterAll(() => Promise.all([database?.remove(), services?.remove()]));

  it('is migrated by two processes at once through a pool in transaction mode', async () => {
    const commands = [1, 2].map(() => reunion(['migrate'], pool('by_transaction')));

    for (const command of commands) {
      expect([await command.exited, command.output]).toEqual([
        0,
        expect.stringContaining('up to date'),
      ]);
    }
  });

  it('serves the API through such a pool, and refuses a worker by its name', async () => {
    const worker = reunion(['worker'], pool('by_transaction'));
    await reunion(['api'], pool('by_transaction')).ready();

    const { admin } = await TestTenant.create(services, 'initech');
    const { id } = await admin.postReport(lostItem());
    expect(await admin.listReports()).toMatchObject([{ id }]);
    expect(await endOf(worker)).toEqual([
      1,
      expect.stringMatching(/transaction mode.*pool_mode = session/),
    ]);
  });

  it('answers a request that waits through such a pool, where it cannot be woken', async () => {
    const api = reunion(['api'], pool('by_transaction'));
    await Promise.all([api.ready(), reunion(['worker'], pool('by_session')).ready()]);
    const { admin } = await TestTenant.create(services, 'umbrella');

    const answer = await admin.call('POST', '/plugins/item-search/suggestions', {
      form: formWith('photo', [await plainPhoto()]),
      headers: { prefer: 'wait=25' },
    });

    expect(answer).toMatchObject({ status: 200, body: { status: 'done' } });
    expect(await api.stop()).toBe(0);
  });

  it('works through a pool in session mode, and is an outage when it is down behind it', async () => {
    const portal = await reunion(['start'], pool('by_session')).ready();
    const tenant = await workingTenant('acme');

    await database.postgres.kill();
    try {
      const fault = await waitFor('PgBouncer’s own error', () =>
        runStatements(urlOf('reunion', pool('by_session')), ['select 1']).catch((error) => error),
      );
      expect([fault.code, isConnectionLoss(fault)]).toEqual(['08P01', true]);
      expect(await tenant.visitor.get('/reports')).toMatchObject({ body: { code: 'not_ready' } });
    } finally {
      await database.postgres.start();
    }

    await waitFor('the database', async () => (await tenant.admin.get('/reports')).status === 200);
    await tenant.signUp();
    expect(await portal.stop()).toBe(0);
  });

  it('ends a start, with the cause, if the queue’s first connection fails', async () => {
    const link = await openLink(database.poolerPort);
    onTestFinished(() => link.close());
    link.watch = (bytes) => {
      if (!bytes.includes('search_path = bullmq')) return;
      link.watch = undefined;
      link.become('cut');
      link.become('whole');
    };

    expect(await endOf(reunion(['start'], `${link.port}/by_session`))).toEqual([
      1,
      expect.stringMatching(
        /Cannot connect to the database at DATABASE_URL: .*(terminated|ECONNRESET)/,
      ),
    ]);
  });

  it.each([
    ['', /no encryption\n.*sslrootcert=/],
    ['?sslmode=verify-full', /certificate.*\n.*sslrootcert=/],
  ])('says how to give its CA when the URL ends in "%s"', async (query, words) => {
    expect(await endOf(reunion(['migrate'], `${database.port}/reunion${query}`))).toEqual([
      1,
      expect.stringMatching(words),
    ]);
  });

  it('works over TLS with its CA, and names the disk when that is full', async () => {
    const portal = await reunion(['start'], `${database.port}/reunion${withCa()}`).ready();
    const { admin } = await workingTenant('globex');
    expect(portal.output).not.toMatch(/Cannot listen|queue has a fault/);

    await database.asProvider('reunion', [
      `create function no_room() returns trigger language plpgsql as 'begin raise disk_full; end'`,
      'create trigger no_room before insert on reports execute function no_room()',
    ]);
    expect(await admin.post('/reports', lostItem())).toMatchObject({
      status: 503,
      body: { code: 'disk_full' },
    });
    expect(await admin.listReports()).toHaveLength(1);

    await database.asProvider('reunion', ['drop function no_room cascade']);
    await admin.postReport(lostItem());
  });
});
