import { cp, mkdtemp, rm, stat } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import { DataDirInUseError, findLiveOwner, lockDataDir } from './data-dir-lock.ts';
import { listenPrivately } from './private-socket.ts';

async function newFolder() {
  const folder = await mkdtemp(join(tmpdir(), 'reunion-'));
  onTestFinished(() => rm(folder, { recursive: true }));
  return folder;
}

function listenIn(folder: string) {
  return listenPrivately(folder, (client) => client.destroy());
}

describe('the lock on a data folder', () => {
  it('goes to exactly one of many contenders, whether it is free or stale', async () => {
    const dataDir = await newFolder();

    // Each round's winner goes away without unlocking.
    for (let round = 0; round < 25; round++) {
      const sockets = await Promise.all(Array.from({ length: 8 }, () => listenIn(dataDir)));
      const results = await Promise.allSettled(
        sockets.map(({ path }) => lockDataDir(dataDir, path)),
      );
      await Promise.all(sockets.map((socket) => socket.close()));

      const refusals = results.flatMap((result) => ('reason' in result ? [result.reason] : []));
      expect(refusals).toEqual(Array(7).fill(expect.any(DataDirInUseError)));
    }
  });

  it('does not lead from a copy of the folder to the owner of the original', async () => {
    const [original, copy] = [await newFolder(), await newFolder()];
    const socket = await listenIn(await newFolder());
    onTestFinished(() => socket.close());
    await lockDataDir(original, socket.path);

    await cp(original, copy, { recursive: true });

    expect(await findLiveOwner(original)).toMatchObject({ socketPath: socket.path });
    expect(await findLiveOwner(copy)).toBeUndefined();
  });

  it('keeps its socket from other users', async () => {
    const socket = await listenIn(await newFolder());
    onTestFinished(() => socket.close());

    expect((await stat(dirname(socket.path))).mode & 0o777).toBe(0o700);
  });
});
