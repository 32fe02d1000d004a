import type { InquiryStatus } from '@reunion/contracts';

const FIRST_PAUSE_MS = 200;
const LONGEST_PAUSE_MS = 1500;
const PATIENCE_MS = 90_000;

/** Asks until the worker has answered an inquiry. Throws if it failed, or if no worker takes it. */
export async function awaitAnswer<Answer extends { status: InquiryStatus }>(
  ask: () => Promise<Answer>,
  signal?: AbortSignal,
): Promise<Answer> {
  const deadline = Date.now() + PATIENCE_MS;
  for (let pause = FIRST_PAUSE_MS; ; pause = Math.min(pause * 1.3, LONGEST_PAUSE_MS)) {
    await new Promise((resolve) => setTimeout(resolve, pause));
    signal?.throwIfAborted();
    const answer = await ask();
    if (answer.status === 'done') return answer;
    if (answer.status === 'failed' || Date.now() > deadline) throw new Error('No answer came.');
  }
}
