import type pg from 'pg';

/** These are made again from the others, or are of no use later. */
const LEFT_OUT = [
  'migrations',
  'rate_limits',
  'vector_points',
  'vector_tallies',
  'report_tallies',
  'audit_records',
];

export interface Table {
  name: string;
  ofTenant: boolean;
}

/** Read from the catalogue, so that no new table can be forgotten. Each comes after those that it refers to. */
export async function listTables(client: pg.Client): Promise<Table[]> {
  const { rows } = await client.query<Table & { needs: string[] }>(
    `select relname as name,
      exists (select from pg_attribute where attrelid = c.oid and attname = 'tenant_id') as "ofTenant",
      array(select confrelid::regclass::text from pg_constraint
        where conrelid = c.oid and contype = 'f' and confrelid <> c.oid) as needs
    from pg_class c where relnamespace = 'public'::regnamespace and relkind = 'r' and relname <> all($1)
      and not exists (select from pg_depend where objid = c.oid and deptype = 'e')
    order by relname`,
    [LEFT_OUT],
  );
  const ordered = new Set<Table>();
  function add(table: (typeof rows)[number]): void {
    for (const needed of rows.filter(({ name }) => table.needs.includes(name))) add(needed);
    ordered.add(table);
  }
  for (const table of rows) add(table);
  return [...ordered];
}

/** Row-level security binds the schema's owner too, so each tenant is entered in turn. */
export async function enterTenant(client: pg.Client, tenantId: string): Promise<void> {
  await client.query(`select set_config('reunion.tenant_id', $1, true)`, [tenantId]);
}
