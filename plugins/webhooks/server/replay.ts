import { defineJob, type PluginContext, type PluginJob } from '@reunion/plugin-sdk/server';
import * as z from 'zod';
import type { Message } from '../endpoints.ts';
import { deliverJob } from './deliver.ts';
import { changeMessage, listMessages, type MessageAddress, triesMade } from './message-log.ts';

const PAGE_SIZE = 100;

/** Makes the message's next try now, under the same `webhook-id`. */
export async function replay(ctx: PluginContext, at: MessageAddress): Promise<Message | undefined> {
  const message = await changeMessage(ctx, at, () => ({
    status: 'pending',
    unsent: null,
    nextTryAt: null,
  }));
  if (message) await ctx.enqueue(deliverJob, { ...at, number: triesMade(message) + 1 });
  return message;
}

/** Replays the failures of one page of the log, then queues the next page. */
export const replayFailuresJob: PluginJob<{ endpointId: string; cursor?: string }> = defineJob({
  name: 'replay-failures',
  lane: 'bulk',
  payload: z.object({ endpointId: z.uuid(), cursor: z.string().optional() }),
  async run(ctx, { endpointId, cursor }) {
    const { items, nextCursor } = await listMessages(ctx, endpointId, { limit: PAGE_SIZE, cursor });
    for (const { id, status, type } of items) {
      if (status === 'failed' && type !== 'test') await replay(ctx, { endpointId, messageId: id });
    }
    if (nextCursor) await ctx.enqueue(replayFailuresJob, { endpointId, cursor: nextCursor });
  },
});
