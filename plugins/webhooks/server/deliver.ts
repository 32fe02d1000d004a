import { defineJob, type JobContext, type PluginJob } from '@reunion/plugin-sdk/server';
import * as z from 'zod';
import type { Message, Try } from '../endpoints.ts';
import { changeEndpoint, type Endpoint, findEndpoint } from './endpoint-store.ts';
import { changeMessage, findMessage, type MessageAddress, triesMade } from './message-log.ts';
import { readReportFor } from './read-report.ts';
import { nextTryAfter } from './retry-schedule.ts';
import { send } from './send.ts';

const TRIES_SHOWN = 20;

/** Which try it is. A job for a try that has been made does nothing, so repeats do not multiply. */
type Delivery = MessageAddress & { number: number };
type Unsent = NonNullable<Message['unsent']>;

/** Read anew for each try, so that a retry cannot bring out what has been hidden since. */
async function dataOf(
  ctx: JobContext,
  endpoint: Endpoint,
  { type, reportId }: Message,
): Promise<object | Unsent> {
  if (!reportId) return {};
  if (!endpoint.enabled) return 'endpoint_off';
  const report = await readReportFor(ctx, endpoint, reportId);
  if (type === 'report.removed') return report ? 'back_in_view' : { id: reportId };
  return report ?? 'out_of_view';
}

async function leaveUnsent(ctx: JobContext, delivery: Delivery, unsent: Unsent): Promise<void> {
  const status = unsent === 'endpoint_off' || unsent === 'stopped' ? 'failed' : 'skipped';
  await changeMessage(ctx, delivery, (message) =>
    message.status === 'pending' && triesMade(message) < delivery.number
      ? { status, unsent, nextTryAt: null }
      : {},
  );
}

async function noteTrouble(ctx: JobContext, endpoint: Endpoint, { cause }: Try): Promise<void> {
  const trouble = cause && (cause === 'gone' ? 'gone' : 'failing');
  if (trouble === endpoint.trouble) return;
  await changeEndpoint(ctx, endpoint.id, (now) => {
    // The answer says nothing of an address that an admin has given meanwhile.
    if (now.url !== endpoint.url) return {};
    if (trouble === 'gone') return { trouble, enabled: false };
    return trouble && now.trouble === 'gone' ? {} : { trouble };
  });
  if (trouble === 'gone') await ctx.audit('endpoint.updated', endpoint.id, ['enabled']);
}

function withTry(message: Message, made: Try, next: Date | null): Partial<Message> {
  // Of two runs of one try, a success is the one that counts.
  if (made.cause && triesMade(message) >= made.number) return {};
  const earlier = message.tries.filter(({ number }) => number < made.number);
  const afterFailure = next ? 'pending' : 'failed';
  return {
    status: made.cause ? afterFailure : 'delivered',
    unsent: null,
    nextTryAt: next?.toISOString() ?? null,
    tries: [...earlier, made].slice(-TRIES_SHOWN),
  };
}

export const deliverJob: PluginJob<Delivery> = defineJob({
  name: 'deliver',
  lane: 'outbound',
  payload: z.object({ endpointId: z.uuid(), messageId: z.uuid(), number: z.int() }),
  async run(ctx, delivery) {
    const endpoint = await findEndpoint(ctx, delivery.endpointId);
    const message = await findMessage(ctx, delivery);
    if (!endpoint || message?.status !== 'pending' || triesMade(message) >= delivery.number) return;

    const data = await dataOf(ctx, endpoint, message);
    if (typeof data === 'string') return leaveUnsent(ctx, delivery, data);

    const made = { number: delivery.number, ...(await send(ctx, endpoint, message, data)) };
    const runAt = nextTryAfter(message, made, ctx.now());
    // Queued before the try is logged, so that a crash between the two repeats and never drops.
    if (runAt) await ctx.enqueue(deliverJob, { ...delivery, number: made.number + 1 }, { runAt });
    await noteTrouble(ctx, endpoint, made);
    await changeMessage(ctx, delivery, (logged) => withTry(logged, made, runAt));
  },
  onFailed: (ctx, delivery) => leaveUnsent(ctx, delivery, 'stopped'),
});
