import { buffer } from 'node:stream/consumers';
import { setTimeout } from 'node:timers/promises';
import pg from 'pg';
import type { Config } from '../../platform/config/config.ts';
import { findSigner } from '../../platform/config/secret-key.ts';
import { reachDatabase, withClient } from '../../platform/db/connection.ts';
import { migrate } from '../../platform/db/migrate.ts';
import { createLogger } from '../../platform/log/logger.ts';
import { StartupError } from '../../platform/startup-error.ts';
import type { FileStore } from '../../platform/storage/file-store.ts';
import { openFileStore } from '../../platform/storage/open-file-store.ts';
import type { VectorSpace } from '../../platform/vectors/vector-index.ts';
import { entriesOf, type Entry, type Manifest, PLATFORM } from './backup-file.ts';
import { carryErasuresOver, type RepeatedErasures, setErasuresAside } from './carry-erasures.ts';
import { readArchive } from './envelope.ts';
import { gzippedLines } from './gzipped-lines.ts';
import { dropSchema, migrationStatements, runMigrations } from './replace-schema.ts';
import { enterTenant } from './tables.ts';
import { verifyBackup } from './verify-backup.ts';

export interface Restored {
  manifest: Manifest;
  repeated: RepeatedErasures;
  /** What the replaced database had in the vector index, by tenant. */
  oldSpaces: Map<string, VectorSpace[]>;
}

/** By tenant. */
type FileNames = Map<string, Set<string>>;

async function othersAreConnected(client: pg.Client): Promise<boolean> {
  const { rows } = await client.query(
    `select from pg_stat_activity where datname = current_database() and pid <> pg_backend_pid() and usesysid is not null`,
  );
  return rows.length > 0;
}

/** Gives the tenants that are there now. */
async function requireFree(client: pg.Client, overwrite: boolean): Promise<string[]> {
  const tenants = await client.query<{ id: string }>('select id from tenants');
  if (tenants.rows.length > 0 && !overwrite) {
    throw new StartupError(
      'This database already has tenants. To replace all that it holds, add --overwrite.',
    );
  }
  // This command's own earlier connections take a moment to go.
  for (let tries = 0; await othersAreConnected(client); tries++) {
    if (tries === 20)
      throw new StartupError(
        'Something else is connected to the database. Stop the API and the workers first.',
      );
    await setTimeout(100);
  }
  return tenants.rows.map(({ id }) => id);
}

/** In one statement, so that a row may refer to a later one of the same table. */
async function loadTable(
  client: pg.Client,
  table: string,
  content: AsyncIterable<Buffer>,
): Promise<void> {
  await client.query('create temporary table arriving (line jsonb)');
  for await (const lines of gzippedLines(content)) {
    await client.query('insert into arriving select jsonb_array_elements($1)', [
      `[${lines.join(',')}]`,
    ]);
  }
  const name = pg.escapeIdentifier(table);
  // A migration may have put a first row there.
  if (table === 'platform_settings') await client.query(`delete from ${name}`);
  await client.query(
    `insert into ${name} select loaded.* from arriving, jsonb_populate_record(null::${name}, line) loaded`,
  );
  await client.query('drop table arriving');
}

function partsOf({ name: path }: Entry): Record<'kind' | 'owner' | 'name', string> {
  const [, kind = '', owner = '', name = ''] =
    /^(tables|files)\/([\w-]+)\/([\w-][\w.-]*)$/.exec(path) ?? [];
  return { kind, owner, name };
}

async function loadTables(
  client: pg.Client,
  entries: AsyncIterable<Entry>,
  { removedPhotos }: Manifest,
): Promise<void> {
  for await (const entry of entries) {
    const { kind, owner, name } = partsOf(entry);
    if (kind !== 'tables') break;
    await enterTenant(client, owner === PLATFORM ? '' : owner);
    await loadTable(client, name.replace('.jsonl.gz', ''), entry.content);
    // Under row-level security, a check that waited for the commit would run as another tenant.
    await client.query('set constraints all immediate');
  }
  for (const [tenantId, ids] of Object.entries(removedPhotos)) {
    await enterTenant(client, tenantId);
    for (const table of ['photos', 'attachments'])
      await client.query(`delete from ${table} where tenant_id = $1 and id = any($2)`, [
        tenantId,
        ids,
      ]);
  }
}

async function loadFiles(
  files: FileStore,
  entries: AsyncIterable<Entry>,
  erasedFiles: FileNames,
): Promise<FileNames> {
  const names: FileNames = new Map();
  for await (const entry of entries) {
    const { kind, owner, name } = partsOf(entry);
    const erased = erasedFiles.get(owner);
    if (kind !== 'files' || !erased || erased.has(name)) continue;
    await files.put(owner, name, await buffer(entry.content));
    names.set(owner, (names.get(owner) ?? new Set<string>()).add(name));
  }
  return names;
}

async function findSpaces(client: pg.Client, tenantIds: string[]): Promise<Restored['oldSpaces']> {
  const spaces: Restored['oldSpaces'] = new Map();
  for (const id of tenantIds) {
    await enterTenant(client, id);
    const { rows } = await client.query<VectorSpace>(
      'select id, dimensions from vector_spaces where tenant_id = $1',
      [id],
    );
    spaces.set(id, rows);
  }
  return spaces;
}

/** Those of deleted tenants too, in case an earlier restore was cut off before it got here. */
async function deleteOtherFiles(
  client: pg.Client,
  files: FileStore,
  replaced: string[],
  restored: FileNames,
): Promise<void> {
  const deleted = await client.query<{ id: string }>(
    `select id from erasures where kind = 'tenant'`,
  );
  for (const { id } of deleted.rows) await files.deleteAll(id);
  for (const tenantId of replaced) {
    for await (const name of files.list(tenantId)) {
      if (!restored.get(tenantId)?.has(name)) await files.delete(tenantId, name);
    }
  }
}

/**
 * Replaces the database in one transaction: the schema as it was when the backup was made, the rows,
 * the migrations since, and the old database's record of erasures. `finishRestore` comes next.
 */
export async function restoreBackup(
  config: Config,
  path: string,
  overwrite: boolean,
): Promise<Restored> {
  const sign = await findSigner(config);
  const manifest = await verifyBackup(path, sign);
  const entries = (): AsyncIterable<Entry> => entriesOf(readArchive(path, sign));
  const files = await openFileStore(config, createLogger(config));
  const access = await reachDatabase(config, 'own');
  try {
    await migrate(access);
    const migrations = [...(await migrationStatements(access.owner))];
    return await withClient(access.owner, 'MIGRATION_DATABASE_URL', async (client) => {
      const replaced = await requireFree(client, overwrite);
      await client.query('begin');
      const oldSpaces = await findSpaces(client, replaced);
      await setErasuresAside(client);
      await dropSchema(client);
      await runMigrations(client, migrations.slice(0, manifest.migrations.length));
      await loadTables(client, entries(), manifest);
      await runMigrations(client, migrations.slice(manifest.migrations.length));
      const { repeated, erasedFiles } = await carryErasuresOver(client);
      const restored = await loadFiles(files, entries(), erasedFiles);
      await client.query('commit');

      // Only now, so that a restore that fails leaves the old database with all its photos.
      await deleteOtherFiles(client, files, replaced, restored);
      await client.query('analyze');
      return { manifest, repeated, oldSpaces };
    });
  } finally {
    await access.close();
  }
}
