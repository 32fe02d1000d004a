import { MAX_COUNTED } from '@reunion/contracts';

/** The sum of some queues. The server stops counting a long one, which the `+` says. */
export function countText(...counts: number[]): string {
  const sum = counts.reduce((total, count) => total + count, 0);
  return counts.some((count) => count >= MAX_COUNTED) ? `${sum}+` : String(sum);
}
