import { Migrator } from '@mikro-orm/migrations';
import { runMigrations as migrateQueues } from 'bullmq';
import pg from 'pg';
import { StartupError } from '../startup-error.ts';
import { cannotConnect, createOrm, type DatabaseAccess, withClient } from './connection.ts';
import { InitialSchema } from './migrations/0001-initial.ts';
import { Casework } from './migrations/0002-casework.ts';
import { Search } from './migrations/0003-search.ts';
import { MatchKeys } from './migrations/0004-match-keys.ts';
import { TenantStanding } from './migrations/0005-tenant-standing.ts';
import { Operator } from './migrations/0006-operator.ts';
import { Branding } from './migrations/0007-branding.ts';
import { Categories } from './migrations/0008-categories.ts';
import { People } from './migrations/0009-people.ts';
import { Audit } from './migrations/0010-audit.ts';
import { Plugins } from './migrations/0011-plugins.ts';
import { ApiKeys } from './migrations/0012-api-keys.ts';
import { Imports } from './migrations/0013-imports.ts';
import { Retention } from './migrations/0014-retention.ts';
import { Tallies } from './migrations/0015-tallies.ts';
import { Operation } from './migrations/0016-operation.ts';
import { Lifecycle } from './migrations/0017-lifecycle.ts';
import { HiddenValues } from './migrations/0018-hidden-values.ts';
import { Records } from './migrations/0019-records.ts';
import { Erasures } from './migrations/0020-erasures.ts';
import { ImportLayout } from './migrations/0021-import-layout.ts';
import { KnownRows } from './migrations/0022-known-rows.ts';
import { Owners } from './migrations/0023-owners.ts';
import { LapsedDomains } from './migrations/0024-lapsed-domains.ts';
import { OperatorTwoStep } from './migrations/0025-operator-two-step.ts';
import { BulkWork } from './migrations/0026-bulk-work.ts';
import { WithdrawnPeople } from './migrations/0027-withdrawn-people.ts';
import { FilterIndexes } from './migrations/0028-filter-indexes.ts';
import { VectorSketches } from './migrations/0029-vector-sketches.ts';
import { SettledMatches } from './migrations/0030-settled-matches.ts';
import { Phones } from './migrations/0031-phones.ts';
import { LookalikeNumbers } from './migrations/0032-lookalike-numbers.ts';
import { Offices } from './migrations/0033-offices.ts';
import { PrivateDetails } from './migrations/0034-private-details.ts';
import { Returns } from './migrations/0035-returns.ts';
import { Tracing } from './migrations/0036-tracing.ts';

// Append only: a released migration is never edited.
export const MIGRATIONS = [
  { name: '0001-initial', class: InitialSchema },
  { name: '0002-casework', class: Casework },
  { name: '0003-search', class: Search },
  { name: '0004-match-keys', class: MatchKeys },
  { name: '0005-tenant-standing', class: TenantStanding },
  { name: '0006-operator', class: Operator },
  { name: '0007-branding', class: Branding },
  { name: '0008-categories', class: Categories },
  { name: '0009-people', class: People },
  { name: '0010-audit', class: Audit },
  { name: '0011-plugins', class: Plugins },
  { name: '0012-api-keys', class: ApiKeys },
  { name: '0013-imports', class: Imports },
  { name: '0014-retention', class: Retention },
  { name: '0015-tallies', class: Tallies },
  { name: '0016-operation', class: Operation },
  { name: '0017-lifecycle', class: Lifecycle },
  { name: '0018-hidden-values', class: HiddenValues },
  { name: '0019-records', class: Records },
  { name: '0020-erasures', class: Erasures },
  { name: '0021-import-layout', class: ImportLayout },
  { name: '0022-known-rows', class: KnownRows },
  { name: '0023-owners', class: Owners },
  { name: '0024-lapsed-domains', class: LapsedDomains },
  { name: '0025-operator-two-step', class: OperatorTwoStep },
  { name: '0026-bulk-work', class: BulkWork },
  { name: '0027-withdrawn-people', class: WithdrawnPeople },
  { name: '0028-filter-indexes', class: FilterIndexes },
  { name: '0029-vector-sketches', class: VectorSketches },
  { name: '0030-settled-matches', class: SettledMatches },
  { name: '0031-phones', class: Phones },
  { name: '0032-lookalike-numbers', class: LookalikeNumbers },
  { name: '0033-offices', class: Offices },
  { name: '0034-private-details', class: PrivateDetails },
  { name: '0035-returns', class: Returns },
  { name: '0036-tracing', class: Tracing },
];

async function applyMigrations(owner: pg.ClientConfig, dbName?: string): Promise<string[]> {
  const orm = await createOrm(owner, [], {
    // The migrator would try to create a database of any other name.
    dbName,
    extensions: [Migrator],
    migrations: {
      migrationsList: MIGRATIONS,
      tableName: 'migrations',
      snapshot: false,
      silent: true,
      disableForeignKeys: false,
    },
  });
  try {
    const done = await orm.migrator.getExecutedMigrations();
    const unknown = done.find(({ name }) => !MIGRATIONS.some((known) => known.name === name));
    if (unknown) {
      throw new StartupError(
        `The database was migrated by a newer Reunion (${unknown.name}). Run that version.`,
      );
    }
    return (await orm.migrator.up()).map(({ name }) => name);
  } finally {
    await orm.close();
  }
}

async function ownsSchema(client: pg.Client): Promise<boolean> {
  const { rows } = await client.query(
    `select from pg_class where oid = to_regclass('migrations') and not pg_has_role(relowner, 'usage')`,
  );
  return rows.length === 0;
}

/** Held by a transaction. A session's lock would stay behind on a pooler's shared connection. */
const TAKE_TURN = `select pg_advisory_xact_lock(hashtext('reunion.migrate'))`;

/**
 * BullMQ adds a sequence for each lane as it runs, and those belong to the app's login already.
 * Nothing is granted twice, so that a command can start while the disk is full.
 */
const GRANT_QUEUE = `
  do $$
  declare relation regclass;
  begin
    if not has_schema_privilege('reunion_app', 'bullmq', 'create') then
      grant all on schema bullmq to reunion_app;
    end if;
    for relation in
      select oid from pg_class where relnamespace = 'bullmq'::regnamespace
        and relkind in ('r', 'p', 'v', 'S') and pg_has_role(relowner, 'usage')
        and 'reunion_app'::regrole not in (select grantee from aclexplode(relacl))
    loop
      execute format('grant all on %s to reunion_app', relation);
    end loop;
  end $$`;

async function applyInTurn(owner: pg.ClientConfig, client: pg.Client): Promise<string[]> {
  // The name in the URL may be a pooler's alias.
  const { rows } = await client.query<{ name: string }>('select current_database() as name');
  // The embedded database serves nobody else while a transaction is open.
  if (!owner.connectionString) return applyMigrations(owner, rows[0]?.name);

  await client.query(`begin; set local idle_in_transaction_session_timeout = 0; ${TAKE_TURN}`);
  const applied = await applyMigrations(owner, rows[0]?.name);
  await client.query('commit');
  return applied;
}

async function readLogin(client: pg.Client): Promise<{ name: string; allowed: boolean }[]> {
  const { rows } = await client
    .query<{ name: string; allowed: boolean }>(
      `select current_user as name,
        coalesce(pg_has_role(to_regrole('reunion_app'), 'usage'), false) as allowed`,
    )
    // A pooler lets a client in before it has reached the server.
    .catch((error: unknown) => Promise.reject(cannotConnect('DATABASE_URL', error)));
  return rows;
}

/**
 * Brings the schema up to date, and gives the names of the migrations that it ran. Processes that
 * start together take turns.
 */
export async function migrate(access: DatabaseAccess): Promise<string[]> {
  const [login] = await withClient(access.app, 'DATABASE_URL', readLogin);

  return withClient(access.owner, 'MIGRATION_DATABASE_URL', async (client) => {
    try {
      const applied = await applyInTurn(access.owner, client);
      // A process that is given only the app's login can run on a schema that is up to date.
      if (await ownsSchema(client)) {
        await migrateQueues(client);
        await client.query(`${TAKE_TURN}; ${GRANT_QUEUE}`);
      }
      if (login && !login.allowed) {
        await client.query(`${TAKE_TURN}; grant reunion_app to ${pg.escapeIdentifier(login.name)}`);
      }
      return applied;
    } catch (error) {
      if (error instanceof StartupError || !(error instanceof Error)) throw error;
      // The driver puts the whole statement before the server's reason.
      const reason = error.message.split(' - ').at(-1);
      throw new StartupError(
        `Migrating the database failed: ${reason}. See "PostgreSQL" in docs/operator/configuration.md.`,
      );
    }
  });
}
