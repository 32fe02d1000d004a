import type { FilterQuery } from '@mikro-orm/postgresql';
import { v7 as newId } from 'uuid';
import * as z from 'zod';
import { clock, DAY } from '../platform/clock.ts';
import type { TenantContext } from '../platform/context.ts';
import { enqueue } from '../platform/jobs/outbox.ts';
import { TextMessage } from './text-message.entity.ts';

/** Apart from the job itself, which needs the plugins. */
export const SEND_TEXT = {
  name: 'send-text',
  lane: 'outbound',
  payload: z.object({ id: z.uuid() }),
} as const;

type NewText = Pick<TextMessage, 'purpose' | 'phone' | 'language'> & Partial<TextMessage>;

export function queueText(ctx: TenantContext, given: NewText): TextMessage {
  const text = ctx.em.create(TextMessage, {
    id: newId(),
    pendingCodeId: null,
    kind: null,
    report: null,
    reference: '',
    other: null,
    conversation: null,
    senderId: null,
    matters: false,
    callId: null,
    linkHash: null,
    state: 'waiting',
    failure: null,
    detail: '',
    gateway: null,
    gatewayId: null,
    segments: 0,
    createdAt: clock.now(),
    ...given,
  });
  // Someone waits for a code or a test. And so a flood of codes delays no news.
  const lane = text.purpose === 'news' ? SEND_TEXT.lane : 'interactive';
  enqueue(ctx, { ...SEND_TEXT, lane }, { id: text.id });
  return text;
}

/** The milliseconds until a number may get another such text, if it has had `max` within a day. */
export async function waitForNumber(
  { em }: TenantContext,
  such: FilterQuery<TextMessage> & { phone: string },
  max: number,
): Promise<number> {
  const [oldest] = await em.find(
    TextMessage,
    { $and: [such, { createdAt: { $gt: clock.ago(DAY) } }] },
    { orderBy: { createdAt: 'desc' }, offset: max - 1, limit: 1 },
  );
  return oldest ? Math.max(1, oldest.createdAt.getTime() - clock.ago(DAY).getTime()) : 0;
}
