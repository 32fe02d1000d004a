import { existsSync } from 'node:fs';
import { mkdir, realpath } from 'node:fs/promises';
import type { Socket } from 'node:net';
import { join } from 'node:path';
import type { Duplex } from 'node:stream';
import { Bridge } from './bridge.ts';
import { InProcessSocket, PathSocket } from './client-sockets.ts';
import { findLiveOwner, lockDataDir } from './data-dir-lock.ts';
import { startMaintenance } from './maintenance.ts';
import { openPglite } from './open-pglite.ts';
import { listenPrivately } from './private-socket.ts';
import { SharedBackend } from './shared-backend.ts';

export { DataDirInUseError } from './data-dir-lock.ts';

/**
 * All clients share one backend. A transaction holds up every other client until it ends, and
 * session state other than `search_path`, LISTEN and prepared statements is common to all.
 */
export interface EmbeddedConnection {
  /** The `stream` option of pg, and so of BullMQ and MikroORM. */
  stream: () => Duplex;
  /** Cuts off the clients that are still connected, so end their pools first. */
  close(): Promise<void>;
}

/** Runs the database in this process. Throws `DataDirInUseError` if another process does. */
export async function openEmbeddedDatabase(dataDir: string): Promise<EmbeddedConnection> {
  await mkdir(dataDir, { recursive: true, mode: 0o700 });
  const folder = await realpath(dataDir);

  const undoSteps: (() => Promise<void>)[] = [];
  let closing: Promise<void> | undefined;
  const close = (): Promise<void> => (closing ??= undoAll(undoSteps));

  // The socket must answer before the lock is taken, so a client may come before the database.
  const earlyClients: Socket[] = [];
  let accept = (client: Socket): void => {
    earlyClients.push(client.on('error', () => client.destroy()));
  };

  try {
    const socket = await listenPrivately(folder, (client) => accept(client));
    undoSteps.push(() => {
      for (const client of earlyClients) client.destroy();
      return socket.close();
    });
    undoSteps.push(await lockDataDir(folder, socket.path));

    const database = await openPglite(join(folder, 'database'));
    undoSteps.push(() => database.close());
    const backend = await SharedBackend.start(database);
    undoSteps.push(startMaintenance(backend));
    const bridge = new Bridge(backend);
    undoSteps.push(() => bridge.close());

    accept = (client) => bridge.accept(client);
    earlyClients.splice(0).forEach(accept);
    return { stream: () => new InProcessSocket((client) => bridge.accept(client)), close };
  } catch (error) {
    await close();
    throw error;
  }
}

/** Reaches the database through the process that runs it. Undefined when none does. */
export async function connectToEmbeddedDatabase(
  dataDir: string,
): Promise<EmbeddedConnection | undefined> {
  const owner = existsSync(dataDir) ? await findLiveOwner(await realpath(dataDir)) : undefined;
  if (!owner) return undefined;

  const sockets = new Set<Socket>();
  return {
    stream() {
      const socket = new PathSocket(owner.socketPath);
      sockets.add(socket);
      return socket.once('close', () => sockets.delete(socket));
    },
    async close() {
      for (const socket of sockets) socket.destroy();
    },
  };
}

/** Runs the steps last to first, and goes on past one that fails. */
async function undoAll(steps: (() => Promise<void>)[]): Promise<void> {
  try {
    await steps.pop()?.();
  } finally {
    if (steps.length > 0) await undoAll(steps);
  }
}
