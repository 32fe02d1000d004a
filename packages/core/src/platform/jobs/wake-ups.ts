import pg from 'pg';
import type { Platform, TenantScope } from '../context.ts';
import { hearsNotifications } from '../db/require-sessions.ts';

const CHANNEL = 'wake_up';

/** Lets workers wake the requests that wait for them. A wake-up is a hint, and may be lost. */
export interface WakeUps {
  /** Calls `wake` whenever this work may have ended, until the function that it gives is called. */
  subscribe(tenantId: string, id: string, wake: () => void): () => void;
  /** False until the first subscription, while the database is away, and behind some poolers. */
  isListening(): boolean;
  isClosed(): boolean;
  /** Wakes everyone for the last time. */
  close(): Promise<void>;
}

function keyOf(tenantId: string, id: string): string {
  return `${tenantId} ${id}`;
}

/** Reaches every API process. Call it once the result is committed. */
export async function sendWakeUp(
  { platform, tenant, log }: TenantScope,
  id: string,
): Promise<void> {
  await platform.db
    .bookkeep(null, 'select pg_notify(?, ?)', [CHANNEL, keyOf(tenant.id, id)])
    .catch((error: unknown) => log.warn({ error }, 'Could not wake a waiting request'));
}

/** All of a process's requests share one connection, which the first of them opens. */
export function receiveWakeUps({ config, db, log }: Platform): WakeUps {
  const subscribers = new Map<string, Set<() => void>>();
  let listener: pg.Client | undefined;
  let connecting: Promise<void> | undefined;
  let canListen = config.DATABASE_URL ? undefined : true;
  let closed = false;

  function wakeAll(): void {
    for (const wakes of subscribers.values()) for (const wake of wakes) wake();
  }

  async function listen(): Promise<void> {
    canListen ??= await hearsNotifications(db.connection);
    if (!canListen) {
      log.info('DATABASE_URL leads to a pooler in transaction mode, so waiting requests poll');
      return;
    }

    const client = new pg.Client(db.connection);
    client.on('notification', ({ payload = '' }) => {
      for (const wake of subscribers.get(payload) ?? []) wake();
    });
    client.on('error', () => {
      if (listener === client) listener = undefined;
      void client.end();
    });
    try {
      await client.connect();
      await client.query(`listen ${CHANNEL}`);
    } catch (error) {
      await client.end();
      throw error;
    }
    listener = client;
    // For what ended while nobody listened.
    wakeAll();
  }

  return {
    subscribe(tenantId, id, wake) {
      if (!listener && !closed && canListen !== false) {
        connecting ??= listen()
          .catch((error: unknown) => log.warn({ error }, 'Cannot listen, so waiting requests poll'))
          .finally(() => (connecting = undefined));
      }
      const key = keyOf(tenantId, id);
      const wakes = subscribers.get(key) ?? new Set();
      subscribers.set(key, wakes.add(wake));
      return () => {
        wakes.delete(wake);
        if (wakes.size === 0) subscribers.delete(key);
      };
    },
    isListening: () => listener !== undefined,
    isClosed: () => closed,
    async close() {
      closed = true;
      wakeAll();
      await connecting;
      await listener?.end();
    },
  };
}
