import { inquiryStatusSchema } from '@reunion/contracts';
import * as z from 'zod';
import type { WakeUps } from '../jobs/wake-ups.ts';
import type { HttpContext } from './request-log.ts';

/** The most that a lost wake-up costs. */
export const RECHECK_MS = 2000;
/** With no wake-ups to be had, each pause is a quarter of the wait so far, and at least this. */
const SHORTEST_PAUSE_MS = 50;

const endedSchema = z.object({ status: inquiryStatusSchema.exclude(['pending']) });

export function hasEnded(result: unknown): boolean {
  return endedSchema.safeParse(result).success;
}

export interface Wait {
  id: string;
  seconds: number;
  read(hasWaited: boolean): Promise<unknown>;
}

/**
 * Reads an inquiry until it has ended, the time is up, the client has gone or the server stops, and
 * gives the last reading. Between readings it holds nothing but a timer.
 */
export async function awaitResult(
  ctx: HttpContext,
  wakeUps: WakeUps,
  wait: Wait,
): Promise<unknown> {
  const start = performance.now();
  const deadline = start + wait.seconds * 1000;
  let ring: (() => void) | undefined;
  const setAlarm = (): Promise<void> => new Promise((resolve) => (ring = resolve));
  const wake = (): void => ring?.();
  let alarm = setAlarm();

  function pause(): number {
    const now = performance.now();
    const polling = Math.max((now - start) / 4, SHORTEST_PAUSE_MS);
    return Math.min(wakeUps.isListening() ? Infinity : polling, RECHECK_MS, deadline - now);
  }

  // Before the first reading, so that an end just after it is heard.
  const unsubscribe = wakeUps.subscribe(ctx.state.tenant?.id ?? '', wait.id, wake);
  ctx.res.once('close', wake);
  try {
    let result = await wait.read(false);
    const isOver = (): boolean => !ctx.writable || wakeUps.isClosed();
    while (!hasEnded(result) && performance.now() < deadline && !isOver()) {
      const timer = setTimeout(wake, Math.ceil(pause()));
      await alarm;
      clearTimeout(timer);
      alarm = setAlarm();
      if (ctx.writable) result = await wait.read(true);
    }
    return result;
  } finally {
    unsubscribe();
    ctx.res.off('close', wake);
  }
}
