import { LockMode } from '@mikro-orm/postgresql';
import type { MessageQuery, NewMessage, Page, PageQuery } from '@reunion/contracts';
import { Problem } from '@reunion/plugin-sdk/server';
import { v7 as newId } from 'uuid';
import { clock } from '../../platform/clock.ts';
import type { TenantContext } from '../../platform/context.ts';
import { byText, paginateSorted } from '../../platform/db/paginate-sorted.ts';
import { paginate } from '../../platform/db/paginate.ts';
import { wordFilters } from '../../platform/db/text-filter.ts';
import { audit } from '../audit/audit.ts';
import { notifyReporter, notifyStaff } from '../notifications/notify.ts';
import { findVisibleReport } from '../reports/find-reports.ts';
import { Message } from './message.entity.ts';

const WITH_REPORT = {
  populate: ['report.category', 'report.photos'],
  strategy: 'select-in',
} as const;

export async function receiveMessage(
  ctx: TenantContext,
  { reportId, ...content }: NewMessage,
): Promise<Message> {
  const report = reportId ? await findVisibleReport(ctx, reportId) : null;
  notifyStaff(ctx, 'message-received', report);
  return ctx.em.create(Message, {
    id: newId(),
    ...content,
    report,
    forwardedAt: null,
    createdAt: clock.now(),
  });
}

export function listMessages({ em }: TenantContext, query: MessageQuery): Promise<Page<Message>> {
  const { q, sort = 'createdAt' } = query;
  const key = sort === 'createdAt' ? undefined : { table: 'messages', sql: byText(sort) };

  return paginateSorted(em, query, key, ({ where, ...window }) => {
    const words = q ? wordFilters(q, ['name', 'email', 'phone', 'text']) : [];
    return em.find(Message, { $and: [where, ...words] }, { ...window, ...WITH_REPORT });
  });
}

export function listForwardedMessages(
  { em, viewer }: TenantContext,
  query: PageQuery,
): Promise<Page<Message>> {
  const mine = {
    forwardedAt: { $ne: null },
    report: { reporterId: viewer.userId, deletedAt: null },
  };
  return paginate(query, ({ where, ...window }) =>
    em.find(Message, { ...where, ...mine }, { ...window, ...WITH_REPORT }),
  );
}

/** A report that staff filed has no reporter to tell: they reach its contact themselves. */
export function canForward({ report, forwardedAt }: Message): boolean {
  return !forwardedAt && !!report?.reporterId && !report.filedByStaff && !report.deletedAt;
}

export async function forwardMessage(ctx: TenantContext, id: string): Promise<Message> {
  const message = await ctx.em.findOne(Message, { id }, { lockMode: LockMode.PESSIMISTIC_WRITE });
  if (!message) throw new Problem('not_found');
  await ctx.em.populate(message, WITH_REPORT.populate);
  if (message.forwardedAt) return message;
  if (!message.report || !canForward(message)) throw new Problem('no_reporter');

  message.forwardedAt = clock.now();
  notifyReporter(ctx, 'message-forwarded', message.report);
  audit(ctx, 'message.forwarded', id);
  return message;
}

export async function deleteMessage(ctx: TenantContext, id: string): Promise<void> {
  if ((await ctx.em.nativeDelete(Message, { id })) === 0) throw new Problem('not_found');
  audit(ctx, 'message.deleted', id);
}
