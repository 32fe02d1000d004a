import { existsSync } from 'node:fs';
import { mkdir, rename, rm } from 'node:fs/promises';
import { PGlite } from '@electric-sql/pglite';
import { vector } from '@electric-sql/pglite-pgvector';
import { pg_trgm } from '@electric-sql/pglite/contrib/pg_trgm';
import { unaccent } from '@electric-sql/pglite/contrib/unaccent';

/** Opens the database in this folder, after creating it if need be. The caller holds the lock. */
export async function openPglite(directory: string): Promise<PGlite> {
  if (!existsSync(directory)) await createDatabase(directory);
  return PGlite.create(directory, { extensions: { vector, pg_trgm, unaccent } });
}

/** PGlite can never open a half-written folder, so it gets its name only when it is complete. */
async function createDatabase(directory: string): Promise<void> {
  const draft = `${directory}.incomplete`;
  await rm(draft, { recursive: true, force: true });
  await mkdir(draft, { mode: 0o700 });
  const database = await PGlite.create(draft);
  await database.close();
  await rename(draft, directory);
}
