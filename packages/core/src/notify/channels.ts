import type { NotificationKind } from '@reunion/contracts';
import { v7 as newId } from 'uuid';
import { Conversation, RelayedMessage } from '../model/conversation.entity.ts';
import { Report } from '../model/report.entity.ts';
import { clock } from '../platform/clock.ts';
import { personOf, type TenantContext } from '../platform/context.ts';
import { enqueue } from '../platform/jobs/outbox.ts';
import { Notification } from './notification.entity.ts';
import { MAIL_NEWS, type MailKind, UnsentMail } from './unsent-mail.entity.ts';

// All of these write in the caller's transaction, so that news is told exactly when it is true.

export interface News<Kind = NotificationKind> {
  kind: Kind;
  report: Report;
  /** The report that it matches. */
  other?: Report;
  conversation?: Conversation;
  message?: RelayedMessage;
  /** Whether staff must call if it reaches nobody. By default its kind says. */
  matters?: boolean;
}

/** What stored news says of its subject. Once the report is erased, only `reference` is left. */
export interface Subjects {
  report: Report | null;
  reference: string;
  conversation: Conversation | null;
}

export function subjectsOf({ report, conversation }: News<MailKind>): Subjects {
  return { report, reference: '', conversation: conversation ?? null };
}

export function queueMail(
  ctx: TenantContext,
  reader: UnsentMail['reader'],
  { email, language }: Pick<UnsentMail, 'email' | 'language'>,
  news: Omit<News<MailKind>, 'report' | 'conversation'> & Subjects,
): void {
  const {
    kind,
    report,
    reference,
    conversation,
    other = null,
    message = null,
    matters = false,
  } = news;
  const id = newId();
  ctx.em.create(UnsentMail, {
    id,
    reader,
    email,
    language,
    kind,
    report,
    reference,
    conversation,
    other,
    message,
    matters,
    createdAt: clock.now(),
  });
  enqueue(ctx, MAIL_NEWS, { id });
}

/** Without a recipient it is for all staff. */
export function addNotification(
  ctx: TenantContext,
  recipientId: string | null,
  kind: NotificationKind,
  subjects: Subjects,
): void {
  ctx.em.create(Notification, {
    id: newId(),
    kind,
    recipientId,
    actorId: personOf(ctx),
    ...subjects,
    createdAt: clock.now(),
  });
}
