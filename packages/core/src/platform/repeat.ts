import type { Logger } from './log/logger.ts';

/** Runs a chore now and then at intervals, never twice at once. Gives the function that stops it. */
export function repeat(
  log: Logger,
  everyMs: number,
  chore: () => Promise<void>,
): () => Promise<void> {
  let running: Promise<void> | undefined;
  function run(): void {
    running ??= chore()
      .catch((error: unknown) => log.error({ error }, 'A periodic chore failed'))
      .finally(() => (running = undefined));
  }

  const timer = setInterval(run, everyMs);
  run();
  return async () => {
    clearInterval(timer);
    await running;
  };
}
