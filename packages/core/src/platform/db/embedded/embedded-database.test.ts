import { fork } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { mkdir, mkdtemp, rm, stat, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import pg from 'pg';
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import {
  connectToEmbeddedDatabase,
  DataDirInUseError,
  type EmbeddedConnection,
  openEmbeddedDatabase,
} from './embedded-database.ts';

let root: string;

beforeAll(async () => {
  root = await mkdtemp(join(tmpdir(), 'reunion-'));
});

afterAll(() => rm(root, { recursive: true }));

async function notesIn({ stream }: EmbeddedConnection) {
  const client = new pg.Client({ stream });
  await client.connect();
  const { rows } = await client.query('select text from note');
  await client.end();
  return rows.map((row) => row.text);
}

describe('the embedded database', () => {
  it('has one owner at a time, and keeps what a killed owner committed', async () => {
    const dataDir = join(root, 'data');
    // What a kill during the very first start leaves behind.
    await mkdir(join(dataDir, 'database.incomplete'), { recursive: true });
    await writeFile(join(dataDir, 'database.incomplete', 'PG_VERSION'), '');
    const owner = fork(new URL('testing/database-owner.ts', import.meta.url), [dataDir], {
      execArgv: ['--import', 'tsx'],
    });
    onTestFinished(() => void owner.kill('SIGKILL'));
    await once(owner, 'message');

    const refusal = await openEmbeddedDatabase(dataDir).catch((error) => error);
    expect(refusal).toBeInstanceOf(DataDirInUseError);
    expect(refusal.message).toContain(dataDir);
    expect(refusal.message).toContain(`pid ${owner.pid}`);

    owner.kill('SIGKILL');
    await once(owner, 'exit');
    expect(await connectToEmbeddedDatabase(dataDir)).toBeUndefined();

    const database = await openEmbeddedDatabase(dataDir);
    expect(await notesIn(database)).toEqual(['committed']);

    await database.close();
    expect(await connectToEmbeddedDatabase(dataDir)).toBeUndefined();
  });

  it('serves a private folder whose path is too long for a socket', async () => {
    const dataDir = join(root, 'long-'.repeat(30));
    const database = await openEmbeddedDatabase(dataDir);
    const client = new pg.Client({ stream: (await connectToEmbeddedDatabase(dataDir))!.stream });
    client.on('error', () => {});
    await client.connect();

    expect((await client.query('begin')).command).toBe('BEGIN');
    expect((await stat(dataDir)).mode & 0o777).toBe(0o700);

    await database.close();
    await expect(client.query('commit')).rejects.toThrow(/connection/i);
  });

  it('finds nobody at a folder that does not exist, and does not create it', async () => {
    const dataDir = join(root, 'missing');

    expect(await connectToEmbeddedDatabase(dataDir)).toBeUndefined();
    expect(existsSync(dataDir)).toBe(false);
  });
});
