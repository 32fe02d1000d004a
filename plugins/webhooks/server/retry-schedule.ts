import type { Message, Try } from '../endpoints.ts';

const MINUTE = 60;
const HOUR = 60 * MINUTE;
/** The wait after each failed try. Nine tries span about a day. */
const WAIT_SECONDS = [5, MINUTE, 5 * MINUTE, 30 * MINUTE, 2 * HOUR, 4 * HOUR, 8 * HOUR, 10 * HOUR];

/** When to try again, if at all. */
export function nextTryAfter({ type }: Message, { number, cause }: Try, now: Date): Date | null {
  const seconds = WAIT_SECONDS[number - 1];
  if (!seconds || !cause || cause === 'gone' || type === 'test') return null;
  // Up to a tenth more, so that a receiver which comes back does not get its backlog all at once.
  return new Date(now.getTime() + seconds * 1000 * (1 + Math.random() / 10));
}
