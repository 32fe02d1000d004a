// The log holds ids, times and status codes. It holds no payload and nothing that a receiver said.
import { createHash } from 'node:crypto';
import type { Page, PageQuery } from '@reunion/contracts';
import type { PluginContext } from '@reunion/plugin-sdk/server';
import { type Message, messageSchema } from '../endpoints.ts';

const KEPT = { ttlSeconds: 30 * 24 * 60 * 60 };

export interface MessageAddress {
  endpointId: string;
  messageId: string;
}

/** All that is stored about one endpoint is under this. */
export function prefixOf(endpointId: string): string {
  return `endpoint/${endpointId}/`;
}

function keyOf({ endpointId, messageId }: MessageAddress): string {
  return `${prefixOf(endpointId)}message/${messageId}`;
}

/** A message that is logged already stays as it is. */
export function logMessage(
  ctx: PluginContext,
  endpointId: string,
  news: Pick<Message, 'id' | 'type' | 'reportId' | 'at'>,
): Promise<Message> {
  const key = keyOf({ endpointId, messageId: news.id });
  // Two endpoints may be one receiver, which must not take their messages for repeats.
  const webhookId = `msg_${createHash('sha256').update(key).digest('hex').slice(0, 32)}`;
  const message: Message = {
    ...news,
    webhookId,
    status: 'pending',
    unsent: null,
    nextTryAt: null,
    tries: [],
  };
  // A receiver must hear that an erased report has gone, however many tries that takes.
  const outlivesErasure = news.type === 'report.removed';
  return ctx.store.setIfAbsent(key, message, messageSchema, { ...KEPT, outlivesErasure });
}

export function findMessage(ctx: PluginContext, at: MessageAddress): Promise<Message | undefined> {
  return ctx.store.get(keyOf(at), messageSchema);
}

export function changeMessage(
  ctx: PluginContext,
  at: MessageAddress,
  change: (message: Message) => Partial<Message>,
): Promise<Message | undefined> {
  return ctx.store.update(keyOf(at), messageSchema, (old) => old && { ...old, ...change(old) });
}

export function listMessages(
  ctx: PluginContext,
  endpointId: string,
  { limit, cursor }: PageQuery,
): Promise<Page<Message>> {
  const prefix = keyOf({ endpointId, messageId: '' });
  return ctx.store.list(prefix, messageSchema, cursor ? { limit, cursor } : { limit });
}

export function forgetEndpoint(ctx: PluginContext, endpointId: string): Promise<void> {
  return ctx.store.deleteAll(prefixOf(endpointId));
}

export function triesMade({ tries }: Message): number {
  return tries.at(-1)?.number ?? 0;
}
