import { setTimeout as sleep } from 'node:timers/promises';

/** Asks until the answer is truthy. It reads no wall clock, since tests move that one. */
export async function waitFor<Value>(
  what: string,
  ask: () => Promise<Value | false | null | undefined> | Value | false | null | undefined,
  timeoutMs = 50_000,
): Promise<Value> {
  const deadline = performance.now() + timeoutMs;
  for (let pause = 10; performance.now() < deadline; pause = Math.min(pause * 1.5, 250)) {
    const answer = await ask();
    if (answer) return answer;
    await sleep(pause);
  }
  throw new Error(`Gave up waiting for ${what}`);
}
