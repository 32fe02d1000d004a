import { once } from 'node:events';
import { connect, createServer, type Socket } from 'node:net';
import { freePort } from '@reunion/testing';
import { LOOPBACK } from './servers.ts';

/** A cut link closes every connection. A silent one keeps them, and passes nothing on. */
export type LinkState = 'whole' | 'cut' | 'silent';

/** The network between a process and one server on loopback. */
export interface Link {
  port: number;
  become(state: LinkState): void;
  /** Sees what the process sends. */
  watch?: (bytes: Buffer) => void;
  close(): void;
}

export async function openLink(serverPort: number): Promise<Link> {
  const sockets = new Set<Socket>();
  let state: LinkState = 'whole';

  function forward(from: Socket, to: Socket): void {
    sockets.add(from.setNoDelay());
    from.on('data', (bytes) => state === 'whole' && to.write(bytes));
    from.on('error', () => to.destroy());
    from.on('close', () => {
      sockets.delete(from);
      if (state === 'whole') to.end();
    });
  }
  const server = createServer((client) => {
    if (state === 'cut') return void client.destroy();
    const upstream = connect(serverPort, LOOPBACK);
    client.on('data', (bytes: Buffer) => link.watch?.(bytes));
    forward(client, upstream);
    forward(upstream, client);
  });

  const link: Link = {
    port: await freePort(),
    become(next) {
      // A connection that has lost bytes is of no more use.
      if (next !== 'silent' && state !== next) for (const socket of sockets) socket.destroy();
      state = next;
    },
    close() {
      link.become('cut');
      server.close();
    },
  };
  await once(server.listen(link.port, LOOPBACK), 'listening');
  return link;
}
