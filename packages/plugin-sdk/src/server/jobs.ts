import type * as z from 'zod';

/**
 * Each lane has its own workers, so a lane never waits for another: `interactive` is for work that
 * a person is waiting on, `bulk` for backfills, and `outbound` for calls to servers that may be slow.
 */
export type Lane = 'interactive' | 'normal' | 'bulk' | 'outbound';

/** A job may run more than once, so it must be idempotent. Its payload holds ids, not data. */
export interface JobDefinition<Context, Payload, Lanes = Lane> {
  name: string;
  lane: Lanes;
  payload: z.ZodType<Payload>;
  /** How often it is tried before it goes to the failed list. Defaults to 10, over 9 minutes. */
  attempts?: number;
  run(ctx: Context, payload: Payload): Promise<void>;
  /** Runs once the last attempt has failed, or in place of `run` if the plugin is off by then. */
  onFailed?(ctx: Context, payload: Payload): Promise<void>;
}
