import { sweepAttachments } from '../../casework/attachments/attachments.ts';
import type { User } from '../../model/account.entities.ts';
import { recordErasures } from '../../model/erasures.ts';
import { alertTagsOf } from '../../notify/muted-alerts.ts';
import { failTextsTo } from '../../notify/text-outcomes.ts';
import type { TenantContext } from '../../platform/context.ts';
import { arrayOf } from '../../platform/db/sql.ts';
import { forgetContact } from '../../reports/posting/forget-contact.ts';
import { findTheirConversations, findTheirMessages, theirReplies } from './find-their-words.ts';
import { forgetReturns } from './forget-returns.ts';
import { forgetTracesJob } from './forget-traces.job.ts';

/** These are stored as they were typed, with or without a country and spaces. */
const isNumber = (typed: string): string =>
  `right(regexp_replace(${typed}, '[^0-9]', '', 'g'), 9) = right(?, 9)`;

/** What is theirs goes. What someone else wrote under their address or number loses only that. */
export async function forgetWhatTheyWrote(ctx: TenantContext, user: User): Promise<void> {
  const { id, email, phone } = user;
  const conversations = await findTheirConversations(ctx, user);
  const messages = await findTheirMessages(ctx, user);
  const replies = theirReplies(user);
  // A backup may hold these from before the account was made.
  await recordErasures(ctx, 'conversation', conversations);
  await recordErasures(ctx, 'message', messages);
  await forgetReturns(ctx, { claimId: conversations });

  // On a shared phone, these are a relative's news.
  if (phone) await failTextsTo(ctx, phone);

  const statements: [string, unknown[]][] = [
    ['delete from conversations where id = any(?::uuid[])', [arrayOf(conversations)]],
    [
      `update conversations set sender = sender || '{"email": ""}' where sender ->> 'email' = ?`,
      [email],
    ],
    [`delete from relayed_messages where ${replies.sql}`, replies.params],
    ['delete from messages where id = any(?::uuid[])', [arrayOf(messages)]],
    [`update messages set email = '' where email = ?`, [email]],
    ['update notifications set actor_id = null where actor_id = ?', [id]],
    ['delete from muted_alerts where address_hash in (?)', [alertTagsOf(ctx, user)]],
    [
      `update conversations set sender = sender || '{"phone": ""}' where ${isNumber(`sender ->> 'phone'`)}`,
      [phone],
    ],
    [`update messages set phone = '' where ${isNumber('phone')}`, [phone]],
    [
      `update sightings set witness = witness || '{"email": ""}' where witness ->> 'email' = ?`,
      [email],
    ],
    [
      `update sightings set witness = witness || '{"phone": ""}' where ${isNumber(`witness ->> 'phone'`)}`,
      [phone],
    ],
    ['delete from pending_codes where phone = ?', [phone]],
    ['delete from texts where phone = ?', [phone]],
    [`delete from outbox where payload ->> 'userId' = ? and name <> ?`, [id, forgetTracesJob.name]],
    ...['invitations', 'pending_codes', 'unsent_mails'].map((table): [string, unknown[]] => [
      `delete from ${table} where email = ?`,
      [email],
    ]),
  ];
  for (const [sql, params] of statements) await ctx.em.execute(sql, params);
  await sweepAttachments(ctx);
  await forgetContact(ctx, user);
}
