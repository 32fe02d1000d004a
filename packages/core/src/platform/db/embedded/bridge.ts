import { AsyncResource } from 'node:async_hooks';
import type { Duplex } from 'node:stream';
import { ClientSession } from './client-session.ts';
import type { SharedBackend } from './shared-backend.ts';
import { Subscriptions } from './subscriptions.ts';

/** Makes PGlite's one backend look like a PostgreSQL server to any number of clients. */
export class Bridge {
  private readonly subscriptions = new Subscriptions();
  private readonly sessions = new Map<Duplex, Promise<void>>();
  // Otherwise a listener would be called in the AsyncLocalStorage context of whoever notified it.
  private readonly scope = new AsyncResource('EmbeddedDatabase');
  private closed = false;

  constructor(private readonly backend: SharedBackend) {}

  accept(socket: Duplex): void {
    if (this.closed) {
      socket.destroy();
      return;
    }
    const session = new ClientSession(socket, this.backend, this.subscriptions);
    const served = this.scope
      .runInAsyncScope(() => session.serve())
      .catch((error: unknown) => {
        process.emitWarning(`Could not clean up after a database client: ${String(error)}`);
      })
      .finally(() => this.sessions.delete(socket));
    this.sessions.set(socket, served);
  }

  /** Disconnects every client, and rolls back what it left open. */
  async close(): Promise<void> {
    this.closed = true;
    for (const socket of this.sessions.keys()) socket.destroy();
    await Promise.all(this.sessions.values());
  }
}
