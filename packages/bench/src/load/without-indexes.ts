import type pg from 'pg';

const INDEXES = `
  select coalesce('alter table search_terms drop constraint ' || conname, 'drop index ' || indexrelid::regclass) as drop,
    coalesce('alter table search_terms add constraint ' || conname || ' ' || pg_get_constraintdef(pg_constraint.oid),
      pg_get_indexdef(indexrelid)) as create
  from pg_index left join pg_constraint on conindid = indexrelid
  where indrelid = 'search_terms'::regclass`;

/** To build the indexes of the terms once is several times as quick as to keep them current. */
export async function withoutTermIndexes(sql: pg.Client, seed: () => Promise<void>): Promise<void> {
  const { rows } = await sql.query<{ drop: string; create: string }>(INDEXES);
  for (const { drop } of rows) await sql.query(drop);
  await seed();
  await sql.query(`set maintenance_work_mem = '1GB'`);
  for (const { create } of rows) await sql.query(create);
}
