import { PGlite } from '@electric-sql/pglite';
import { expect, it, onTestFinished } from 'vitest';
import { vacuum } from './maintenance.ts';
import { SharedBackend } from './shared-backend.ts';

it('frees the space of deleted rows and refreshes the statistics', async () => {
  const database = await PGlite.create();
  onTestFinished(() => database.close());
  await database.exec(`
    create table "Old jobs" as select generate_series(1, 5000) as id;
    delete from "Old jobs" where id > 10`);

  await vacuum(await SharedBackend.start(database), new AbortController().signal);

  const { rows } = await database.query(
    `select relpages, reltuples from pg_class where relname = 'Old jobs'`,
  );
  expect(rows).toEqual([{ relpages: 1, reltuples: 10 }]);
});
