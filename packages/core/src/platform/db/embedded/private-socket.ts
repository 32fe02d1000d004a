import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { mkdtemp, rm, rmdir } from 'node:fs/promises';
import { connect, createServer, type Server, type Socket } from 'node:net';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { hasErrorCode } from '../../error-code.ts';

/** macOS allows the fewest. Node may cut a longer path short instead of refusing it. */
const MAX_SOCKET_PATH_BYTES = 103;

export interface PrivateSocket {
  path: string;
  /** Resolves once every connection has ended. */
  close(): Promise<void>;
}

/** Listens on a new unix socket, or named pipe, that only this OS user can talk to. */
export async function listenPrivately(
  dataDir: string,
  accept: (socket: Socket) => void,
): Promise<PrivateSocket> {
  if (process.platform === 'win32') {
    // By default only its creator and administrators may write to a pipe.
    return listenAt(createServer(accept), `\\\\.\\pipe\\reunion-${randomUUID()}`);
  }
  try {
    return await listenInside(dataDir, accept);
  } catch {
    // The path is too long, or the file system cannot hold sockets.
    return listenInside(tmpdir(), accept);
  }
}

/** In doubt the answer is yes: only a refusal or a missing socket proves that its owner is gone. */
export async function isListening(path: string): Promise<boolean> {
  const socket = connect(path);
  try {
    await once(socket, 'connect');
    return true;
  } catch (error) {
    return !hasErrorCode(error, 'ECONNREFUSED', 'ENOENT', 'ENOTSOCK');
  } finally {
    socket.destroy();
  }
}

/** Removes a socket that nobody listens on, and its folder. Leftovers do no harm. */
export async function removeSocket(path: string): Promise<void> {
  if (process.platform === 'win32') return;
  await rm(path, { force: true })
    .then(() => rmdir(dirname(path)))
    .catch(() => {});
}

async function listenInside(
  parent: string,
  accept: (socket: Socket) => void,
): Promise<PrivateSocket> {
  // The new folder has mode 0700, which guards the socket whatever the mode of the parent.
  const path = join(await mkdtemp(join(parent, 'socket-')), 'db');
  try {
    if (Buffer.byteLength(path) > MAX_SOCKET_PATH_BYTES) {
      throw new Error(`${path} is too long for a socket. Set TMPDIR to a shorter path.`);
    }
    return await listenAt(createServer(accept), path);
  } catch (error) {
    await removeSocket(path);
    throw error;
  }
}

async function listenAt(server: Server, path: string): Promise<PrivateSocket> {
  await once(server.listen(path), 'listening');
  return {
    path,
    async close() {
      await once(server.close(), 'close');
      await removeSocket(path);
    },
  };
}
