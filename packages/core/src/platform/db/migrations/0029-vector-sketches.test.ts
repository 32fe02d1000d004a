import { PGlite } from '@electric-sql/pglite';
import { expect, it, onTestFinished } from 'vitest';
import { REQUIRE_PGVECTOR } from './0029-vector-sketches.ts';

it('refuses a pgvector that lacks what sketches need, and says what to do', async () => {
  const database = await PGlite.create();
  onTestFinished(() => database.close());
  const checkWith = (version: string) =>
    database.exec(
      `update pg_extension set extname = 'vector', extversion = '${version}'; ${REQUIRE_PGVECTOR}`,
    );

  await expect(checkWith('0.6.2')).rejects.toThrow(/has 0\.6\.2.*alter extension vector update/);
  for (const version of ['0.7.0', '0.10.1', '1.0'])
    await expect(checkWith(version)).resolves.toBeDefined();
});
