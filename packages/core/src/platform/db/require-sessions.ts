import { randomUUID } from 'node:crypto';
import type pg from 'pg';
import { StartupError } from '../startup-error.ts';
import { withClient } from './connection.ts';

/** Whether a client that listens hears another. It does only if it keeps its server connection. */
export function hearsNotifications(connection: pg.ClientConfig): Promise<boolean> {
  const channel = `"probe-${randomUUID()}"`;
  return withClient(connection, 'DATABASE_URL', async (listener) => {
    let heard = false;
    listener.on('notification', () => (heard = true));
    await listener.query(`listen ${channel}`);
    await withClient(connection, 'DATABASE_URL', (sender) => sender.query(`notify ${channel}`));
    // The server sends what it has for a listener before it ends its next answer.
    await listener.query('select 1');
    return heard;
  });
}

/** A worker listens for jobs, and its queue keeps settings on its connections. */
export async function requireSessions(connection: pg.ClientConfig): Promise<void> {
  if (await hearsNotifications(connection)) return;
  throw new StartupError(
    'DATABASE_URL leads to a pooler in transaction mode, through which a worker cannot listen for ' +
      'jobs. Set pool_mode = session in PgBouncer, or give the worker a direct connection.',
  );
}
