// The lock is the folder `lock`, holding one record under a name that is never used again. It is
// taken by renaming a prepared folder, which fails while a record is there. A stale record is
// removed by its own name, so a slow contender can never remove the record of a quicker one.

import { randomUUID } from 'node:crypto';
import { mkdtemp, readdir, readFile, rename, rm, rmdir, writeFile } from 'node:fs/promises';
import { isAbsolute, join, relative, resolve, sep } from 'node:path';
import { z } from 'zod';
import { hasErrorCode } from '../../error-code.ts';
import { StartupError } from '../../startup-error.ts';
import { isListening, removeSocket } from './private-socket.ts';

const MAX_ATTEMPTS = 10;

const lockRecord = z.object({
  pid: z.number(),
  dataDir: z.string(),
  /** Relative when inside the folder, which another container may have mounted elsewhere. */
  socket: z.string(),
});

export interface LockOwner {
  pid: number;
  socketPath: string;
}

export class DataDirInUseError extends StartupError {
  override readonly name = 'DataDirInUseError';

  constructor(
    readonly dataDir: string,
    readonly pid: number,
  ) {
    super(
      `The data folder ${dataDir} is in use by another Reunion process (pid ${pid}). ` +
        'Stop that process first, or set DATA_DIR to another folder.',
    );
  }
}

/**
 * Takes the lock, and resolves to the function that gives it up. The caller must already listen on
 * `socketPath`: that is its sign of life, since a pid may be reused or belong to another container.
 */
export async function lockDataDir(
  dataDir: string,
  socketPath: string,
): Promise<() => Promise<void>> {
  const name = `${randomUUID()}.json`;
  const socket = socketPath.startsWith(dataDir + sep) ? relative(dataDir, socketPath) : socketPath;
  const claim = await mkdtemp(join(dataDir, 'lock-'));
  try {
    await writeFile(join(claim, name), JSON.stringify({ pid: process.pid, dataDir, socket }));
    await installClaim(dataDir, claim);
  } finally {
    await rm(claim, { recursive: true, force: true });
  }
  return () => removeRecords(dataDir, [name]);
}

export async function findLiveOwner(dataDir: string): Promise<LockOwner | undefined> {
  for (const name of await listRecords(dataDir)) {
    const owner = await readOwner(dataDir, name);
    if (owner && (await isListening(owner.socketPath))) return owner;
  }
  return undefined;
}

async function installClaim(dataDir: string, claim: string): Promise<void> {
  for (let attempt = 1; ; attempt++) {
    try {
      return await rename(claim, join(dataDir, 'lock'));
    } catch (error) {
      const isTaken = hasErrorCode(error, 'ENOTEMPTY', 'EEXIST', 'EPERM');
      if (!isTaken || attempt === MAX_ATTEMPTS) throw error;
    }

    const names = await listRecords(dataDir);
    for (const name of names) {
      const owner = await readOwner(dataDir, name);
      if (!owner) continue;
      if (await isListening(owner.socketPath)) throw new DataDirInUseError(dataDir, owner.pid);
      await removeSocket(owner.socketPath);
    }
    await removeRecords(dataDir, names);
  }
}

async function listRecords(dataDir: string): Promise<string[]> {
  try {
    return await readdir(join(dataDir, 'lock'));
  } catch (error) {
    if (hasErrorCode(error, 'ENOENT')) return [];
    throw error;
  }
}

/** Undefined for a record that is gone, cut short by a power failure, or copied with the folder. */
async function readOwner(dataDir: string, name: string): Promise<LockOwner | undefined> {
  try {
    const text = await readFile(join(dataDir, 'lock', name), 'utf8');
    const record = lockRecord.parse(JSON.parse(text));
    if (isAbsolute(record.socket) && record.dataDir !== dataDir) return undefined;
    return { pid: record.pid, socketPath: resolve(dataDir, record.socket) };
  } catch (error) {
    if (error instanceof SyntaxError || hasErrorCode(error, 'ENOENT')) return undefined;
    throw error;
  }
}

async function removeRecords(dataDir: string, names: string[]): Promise<void> {
  for (const name of names) await rm(join(dataDir, 'lock', name), { force: true });
  try {
    // Windows does not rename onto an empty folder.
    await rmdir(join(dataDir, 'lock'));
  } catch (error) {
    if (!hasErrorCode(error, 'ENOENT', 'ENOTEMPTY', 'EEXIST')) throw error;
  }
}
