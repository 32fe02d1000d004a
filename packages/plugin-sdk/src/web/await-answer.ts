import type { InquiryStatus } from '@reunion/contracts';

const FIRST_PAUSE_MS = 200;
const LONGEST_PAUSE_MS = 1500;
const PATIENCE_MS = 90_000;

/** Whether the call that started an inquiry has brought its result, and not only its id. */
export function hasResult<Answer extends { status: InquiryStatus }>(
  started: Answer | { id: string },
): started is Answer {
  return 'status' in started;
}

/**
 * The answer of an inquiry: the one in `started`, or else what `ask` gives in the end. Throws if it
 * failed, or if no worker takes it. The pauses are for an `ask` that does not wait.
 */
export async function awaitAnswer<Answer extends { status: InquiryStatus }>(
  ask: () => Promise<Answer>,
  signal?: AbortSignal,
  started?: NoInfer<Answer> | { id: string },
): Promise<Answer> {
  const deadline = Date.now() + PATIENCE_MS;
  let answer = started && hasResult<Answer>(started) ? started : undefined;
  for (let pause = FIRST_PAUSE_MS; ; pause = Math.min(pause * 1.3, LONGEST_PAUSE_MS)) {
    if (answer?.status === 'done') return answer;
    if (answer?.status === 'failed' || Date.now() > deadline) throw new Error('No answer came.');
    await new Promise((resolve) => setTimeout(resolve, pause));
    signal?.throwIfAborted();
    answer = await ask();
  }
}
