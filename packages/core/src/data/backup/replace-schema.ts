import type pg from 'pg';
import { createOrm } from '../../platform/db/connection.ts';
import { MIGRATIONS } from '../../platform/db/migrate.ts';

/** What extensions have put there stays. */
const DROP_ALL = `
  do $$
  declare own record;
  begin
    for own in
      select 'table' as kind, oid, oid::regclass::text as name from pg_class
      where relnamespace = 'public'::regnamespace and relkind = 'r' and relname <> 'migrations'
      union all
      select 'function', oid, oid::regprocedure::text from pg_proc where pronamespace = 'public'::regnamespace
    loop
      continue when exists (select from pg_depend where objid = own.oid and deptype = 'e');
      execute format('drop %s if exists %s cascade', own.kind, own.name);
    end loop;
    delete from migrations;
  end $$`;

/** The statements of each migration. The migrator itself could not run them inside another transaction. */
export async function migrationStatements(
  connection: pg.ClientConfig,
): Promise<Map<string, string[]>> {
  const orm = await createOrm(connection, [], { connect: false });
  const statements = new Map<string, string[]>();
  for (const { name, class: Migration } of MIGRATIONS) {
    const migration = new Migration(orm.em.getDriver(), orm.config);
    await migration.up();
    statements.set(
      name,
      migration.getQueries().filter((query) => typeof query === 'string'),
    );
  }
  await orm.close();
  return statements;
}

export async function dropSchema(client: pg.Client): Promise<void> {
  await client.query(DROP_ALL);
}

export async function runMigrations(
  client: pg.Client,
  migrations: [name: string, statements: string[]][],
): Promise<void> {
  for (const [name, statements] of migrations) {
    for (const statement of statements) await client.query(statement);
    await client.query('insert into migrations (name) values ($1)', [name]);
  }
}
