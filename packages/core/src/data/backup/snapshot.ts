import { createWriteStream } from 'node:fs';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { createGzip } from 'node:zlib';
import pg from 'pg';
import { PLATFORM } from './backup-file.ts';
import { enterTenant, listTables } from './tables.ts';

const FETCH = 2000;

export interface Snapshot {
  migrations: string[];
  tenantIds: string[];
  /** In the order in which they can be loaded. */
  tables: { name: string; path: string }[];
  /** By tenant, a file that names what it has in the file store: one JSON object a line. */
  fileLists: Map<string, string>;
}

/** Each photo, brand file and ZIP of an import. */
const STORED_FILES = `
  select 'photo' as kind, id::text from photos
  union all select 'brand', file.value ->> 'id' from tenants, jsonb_each(settings -> 'brandFiles') file
    where id = current_tenant_id()
  union all select 'import', id::text from imports
    where photo_count is not null and state in ('checking', 'draft', 'running')`;

/** As text throughout, since a 64-bit key would not survive being parsed. Gives the number of rows. */
async function spool(client: pg.Client, query: string, path: string): Promise<number> {
  let count = 0;
  async function* lines(): AsyncIterable<string> {
    for (;;) {
      const { rows } = await client.query<{ line: string }>(`fetch ${FETCH} from spooled`);
      if (rows.length === 0) return;
      count += rows.length;
      yield rows.map(({ line }) => `${line}\n`).join('');
    }
  }
  await client.query(
    `declare spooled no scroll cursor for select to_jsonb(t)::text as line from (${query}) t`,
  );
  await pipeline(lines, createGzip({ level: 1 }), createWriteStream(path, { mode: 0o600 }));
  await client.query('close spooled');
  return count;
}

/** Writes every table to `folder`, all as of one moment. The embedded database serves nobody else meanwhile. */
export async function takeSnapshot(client: pg.Client, folder: string): Promise<Snapshot> {
  await client.query('begin isolation level repeatable read read only');
  await client.query('set local role reunion_app');
  const column = async (sql: string): Promise<string[]> =>
    (await client.query<{ value: string }>(sql)).rows.map(({ value }) => value);
  const snapshot: Snapshot = {
    migrations: await column('select name as value from migrations order by name'),
    tenantIds: await column('select id as value from tenants order by id'),
    tables: [],
    fileLists: new Map(),
  };

  const tables = await listTables(client);
  for (const owner of [PLATFORM, ...snapshot.tenantIds]) {
    const isTenant = owner !== PLATFORM;
    await enterTenant(client, isTenant ? owner : '');
    for (const { name } of tables.filter(({ ofTenant }) => ofTenant === isTenant)) {
      const path = join(folder, `${owner}-${name}`);
      const rows = await spool(client, `table ${pg.escapeIdentifier(name)}`, path);
      if (rows > 0) snapshot.tables.push({ name: `tables/${owner}/${name}.jsonl.gz`, path });
    }
    if (!isTenant) continue;
    snapshot.fileLists.set(owner, join(folder, owner));
    await spool(client, STORED_FILES, join(folder, owner));
  }
  await client.query('commit');
  return snapshot;
}
