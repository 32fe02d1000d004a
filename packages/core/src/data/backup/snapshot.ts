import pg from 'pg';
import { PLATFORM } from './backup-file.ts';
import type { Spool, Spooled } from './spool.ts';
import { enterTenant, listTables } from './tables.ts';

const FETCH = 2000;

export interface Snapshot {
  migrations: string[];
  tenantIds: string[];
  /** In the order in which they can be loaded. */
  tables: { name: string; rows: Spooled }[];
  /** By tenant, what it has in the file store: one JSON object a line. */
  fileLists: Map<string, Spooled>;
}

/** Each photo, brand file and ZIP of an import. */
const STORED_FILES = `
  select 'photo' as kind, id::text from photos
  union all select 'photo', id::text from attachments
  union all select 'brand', file.value ->> 'id' from tenants, jsonb_each(settings -> 'brandFiles') file
    where id = current_tenant_id()
  union all select 'import', id::text from imports
    where photo_count is not null and state in ('checking', 'draft', 'running')`;

/** As text throughout, since a 64-bit key would not survive being parsed. Without rows, gives nothing. */
async function spoolRows(
  client: pg.Client,
  spool: Spool,
  query: string,
): Promise<Spooled | undefined> {
  async function fetchLines(): Promise<string> {
    const { rows } = await client.query<{ line: string }>(`fetch ${FETCH} from spooled`);
    return rows.map(({ line }) => `${line}\n`).join('');
  }
  async function* linesFrom(first: string): AsyncIterable<string> {
    for (let lines = first; lines; lines = await fetchLines()) yield lines;
  }
  await client.query(
    `declare spooled no scroll cursor for select to_jsonb(t)::text as line from (${query}) t`,
  );
  const first = await fetchLines();
  const spooled = first ? await spool(linesFrom(first)) : undefined;
  await client.query('close spooled');
  return spooled;
}

/** Spools every table, all as of one moment. The embedded database serves nobody else meanwhile. */
export async function takeSnapshot(client: pg.Client, spool: Spool): Promise<Snapshot> {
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
      const rows = await spoolRows(client, spool, `table ${pg.escapeIdentifier(name)}`);
      if (rows) snapshot.tables.push({ name: `tables/${owner}/${name}.jsonl.gz`, rows });
    }
    const files = isTenant && (await spoolRows(client, spool, STORED_FILES));
    if (files) snapshot.fileLists.set(owner, files);
  }
  await client.query('commit');
  return snapshot;
}
