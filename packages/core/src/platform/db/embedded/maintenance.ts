import { setTimeout } from 'node:timers/promises';
import type { SharedBackend } from './shared-backend.ts';

const CHECKPOINT_EVERY_MS = 60_000;
const CHECKPOINTS_PER_VACUUM = 5;

/**
 * Stands in for autovacuum and the checkpointer, which PGlite lacks. Checkpoints bound the log that
 * must be replayed after a kill. Returns the function that stops it.
 */
export function startMaintenance(backend: SharedBackend): () => Promise<void> {
  const stop = new AbortController();
  const running = maintain(backend, stop.signal);
  return () => {
    stop.abort();
    return running;
  };
}

async function maintain(backend: SharedBackend, signal: AbortSignal): Promise<void> {
  for (let round = 1; !signal.aborted; round++) {
    try {
      await setTimeout(CHECKPOINT_EVERY_MS, undefined, { signal, ref: false });
      if (round % CHECKPOINTS_PER_VACUUM === 0) await vacuum(backend, signal);
      await backend.inTurn((database) => database.exec('checkpoint'));
    } catch (error) {
      if (!signal.aborted) process.emitWarning(`Database maintenance failed: ${String(error)}`);
    }
  }
}

/** Takes a turn for each table, so that requests are answered in between. */
export async function vacuum(backend: SharedBackend, signal: AbortSignal): Promise<void> {
  const tables = await backend.inTurn((database) =>
    database.query<{ name: string }>(
      `select format('%I.%I', schemaname, tablename) as name from pg_tables`,
    ),
  );
  for (const { name } of tables.rows) {
    signal.throwIfAborted();
    await backend.inTurn((database) => database.exec(`vacuum (analyze) ${name}`));
  }
}
