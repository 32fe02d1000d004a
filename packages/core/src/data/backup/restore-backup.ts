import { buffer } from 'node:stream/consumers';
import { setTimeout } from 'node:timers/promises';
import pg from 'pg';
import type { Config } from '../../platform/config/config.ts';
import { findSigner } from '../../platform/config/secret-key.ts';
import { reachDatabase, withClient } from '../../platform/db/connection.ts';
import { migrate } from '../../platform/db/migrate.ts';
import { StartupError } from '../../platform/startup-error.ts';
import type { FileStore } from '../../platform/storage/file-store.ts';
import { openFileStore } from '../../platform/storage/open-file-store.ts';
import { entriesOf, type Manifest, PLATFORM } from './backup-file.ts';
import { gzippedLines } from './gzipped-lines.ts';
import { dropSchema, migrationStatements, runMigrations } from './replace-schema.ts';
import { enterTenant } from './tables.ts';
import { verifyBackup } from './verify-backup.ts';

/** The names of the files that the backup holds, by tenant. */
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

async function loadEntries(client: pg.Client, files: FileStore, path: string): Promise<FileNames> {
  const names: FileNames = new Map();
  for await (const entry of entriesOf(path)) {
    const [, kind, owner = '', name = ''] =
      /^(tables|files)\/([\w-]+)\/([\w-][\w.-]*)$/.exec(entry.name) ?? [];
    if (kind === 'tables') {
      await enterTenant(client, owner === PLATFORM ? '' : owner);
      await loadTable(client, name.replace('.jsonl.gz', ''), entry.content);
      // Under row-level security, a check that waited for the commit would run as another tenant.
      await client.query('set constraints all immediate');
    } else if (kind === 'files') {
      await files.put(owner, name, await buffer(entry.content));
      names.set(owner, (names.get(owner) ?? new Set<string>()).add(name));
    }
  }
  return names;
}

/**
 * Replaces the database in one transaction: the schema as it was when the backup was made, the rows,
 * and then the migrations since. The vector index is left for the caller to rebuild.
 */
export async function restoreBackup(
  config: Config,
  path: string,
  overwrite: boolean,
): Promise<Manifest> {
  const manifest = await verifyBackup(path, await findSigner(config));
  const files = await openFileStore(config);
  const access = await reachDatabase(config, 'own');
  try {
    await migrate(access);
    const migrations = [...(await migrationStatements(access.owner))];
    const { replaced, restored } = await withClient(
      access.owner,
      'MIGRATION_DATABASE_URL',
      async (client) => {
        const tenantIds = await requireFree(client, overwrite);
        await client.query('begin');
        await dropSchema(client);
        await runMigrations(client, migrations.slice(0, manifest.migrations.length));
        const names = await loadEntries(client, files, path);
        for (const [tenantId, ids] of Object.entries(manifest.removedPhotos)) {
          await enterTenant(client, tenantId);
          await client.query('delete from photos where tenant_id = $1 and id = any($2)', [
            tenantId,
            ids,
          ]);
        }
        await runMigrations(client, migrations.slice(manifest.migrations.length));
        await client.query('commit');
        await client.query('analyze');
        return { replaced: tenantIds, restored: names };
      },
    );

    // Only now, so that a restore that fails leaves the old database with all its photos.
    for (const tenantId of replaced) {
      for await (const name of files.list(tenantId)) {
        if (!restored.get(tenantId)?.has(name)) await files.delete(tenantId, name);
      }
    }
    return manifest;
  } finally {
    await access.close();
  }
}
