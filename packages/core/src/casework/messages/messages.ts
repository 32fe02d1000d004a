import type { MessageQuery, NewMessage, Page } from '@reunion/contracts';
import { Problem } from '@reunion/contracts/server';
import { v7 as newId } from 'uuid';
import { audit } from '../../model/audit.ts';
import { notifyStaff } from '../../notify/notify-staff.ts';
import { clock } from '../../platform/clock.ts';
import type { TenantContext } from '../../platform/context.ts';
import { byText, paginateSorted } from '../../platform/db/paginate-sorted.ts';
import { wordFilters } from '../../platform/db/text-filter.ts';
import { Message } from './message.entity.ts';

export async function receiveMessage(ctx: TenantContext, content: NewMessage): Promise<Message> {
  await notifyStaff(ctx, { kind: 'message-received' });
  const id = newId();
  audit(ctx, 'message.sent', id);
  return ctx.em.create(Message, { id, ...content, createdAt: clock.now() });
}

export function listMessages({ em }: TenantContext, query: MessageQuery): Promise<Page<Message>> {
  const { q, sort = 'createdAt' } = query;
  const key = sort === 'createdAt' ? undefined : { table: 'messages', sql: byText(sort) };

  return paginateSorted(em, query, key, ({ where, ...window }) => {
    const words = q ? wordFilters(q, ['name', 'email', 'phone', 'text']) : [];
    return em.find(Message, { $and: [where, ...words] }, window);
  });
}

export async function deleteMessage(ctx: TenantContext, id: string): Promise<void> {
  if ((await ctx.em.nativeDelete(Message, { id })) === 0) throw new Problem('not_found');
  audit(ctx, 'message.deleted', id);
}
