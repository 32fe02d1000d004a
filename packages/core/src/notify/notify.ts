import type { NotificationKind } from '@reunion/contracts';
import { v7 as newId } from 'uuid';
import { User } from '../model/account.entities.ts';
import type { Conversation, RelayedMessage } from '../model/conversation.entity.ts';
import type { Report } from '../model/report.entity.ts';
import { clock } from '../platform/clock.ts';
import { personOf, type TenantContext } from '../platform/context.ts';
import { enqueue } from '../platform/jobs/outbox.ts';
import { mailNewsJob } from './mail-news.job.ts';
import { MAILED_TO_STAFF } from './notification-kinds.ts';
import { Notification } from './notification.entity.ts';
import { type MailKind, UnsentMail } from './unsent-mail.entity.ts';

export interface News<Kind = NotificationKind> {
  kind: Kind;
  report: Report;
  /** The report that it matches. */
  other?: Report;
  conversation?: Conversation;
  message?: RelayedMessage;
}

type Address = Pick<UnsentMail, 'email' | 'language'>;

// All of these write in the caller's transaction, so that news is told exactly when it is true.

export function queueMail(
  ctx: TenantContext,
  reader: UnsentMail['reader'],
  { email, language }: Address,
  news: News<MailKind>,
): void {
  const id = newId();
  const blank = { other: null, conversation: null, message: null };
  ctx.em.create(UnsentMail, {
    id,
    reader,
    email,
    language,
    ...blank,
    ...news,
    createdAt: clock.now(),
  });
  enqueue(ctx, mailNewsJob, { id });
}

function addNotification(
  ctx: TenantContext,
  recipientId: string | null,
  { kind, report, conversation }: Pick<News, 'kind'> & Partial<News>,
): void {
  ctx.em.create(Notification, {
    id: newId(),
    kind,
    recipientId,
    actorId: personOf(ctx),
    report: report ?? null,
    conversation: conversation ?? null,
    createdAt: clock.now(),
  });
}

export async function notifyStaff(
  ctx: TenantContext,
  news: News | { kind: 'message-received' },
): Promise<void> {
  addNotification(ctx, null, news);
  if (!('report' in news) || !MAILED_TO_STAFF.has(news.kind)) return;

  for (const user of await ctx.em.find(User, { role: ['staff', 'admin'], disabledAt: null })) {
    if (user.id !== personOf(ctx)) queueMail(ctx, 'staff', user, news);
  }
}

/** Nobody is told of what they did themselves. */
export function notifyUser(ctx: TenantContext, user: User, news: News): void {
  if (user.id === personOf(ctx)) return;
  addNotification(ctx, user.id, news);
  queueMail(ctx, 'account', user, news);
}

/** Tells the account that posted the report, unless a clerk did, and its confirmed contact. */
export async function notifyReporter(ctx: TenantContext, news: News): Promise<void> {
  const { reporterId, filedByStaff, contact, contactConfirmed, importId } = news.report;
  // All the reports of an import come of age on one day.
  if (importId && (news.kind === 'report-expiring' || news.kind === 'report-expired')) return;
  const account = reporterId && !filedByStaff ? await ctx.em.findOne(User, reporterId) : null;
  if (account) notifyUser(ctx, account, news);

  if (contact && contactConfirmed && contact.email !== account?.email) {
    const language = account?.language ?? ctx.tenant.settings.language;
    queueMail(ctx, 'contact', { email: contact.email, language }, news);
  }
}

/** Tells whoever began the conversation, if they left a way to. */
export async function notifySender(
  ctx: TenantContext,
  news: News & { conversation: Conversation },
): Promise<void> {
  const { senderId, sender, kind } = news.conversation;
  const account = senderId ? await ctx.em.findOne(User, senderId) : null;
  if (account) notifyUser(ctx, account, news);
  else if (kind === 'tip' && sender.email) queueMail(ctx, 'sender', sender, news);
}
