import type { User } from '../../model/account.entities.ts';
import { isNameOf } from '../../model/users.ts';
import type { TenantContext } from '../../platform/context.ts';
import { addressTag } from '../../platform/mail/mail-tags.ts';
import { forgetContact } from '../../reports/posting/forget-contact.ts';
import { forgetTracesJob } from './forget-traces.job.ts';

interface Signed {
  id: string;
  name: string;
}

/** Anyone can type anyone's address. What has it is theirs only if it has their name too. */
function idsSignedBy(user: User, rows: Signed[]): string {
  const theirs = rows.filter(({ name }) => isNameOf(user, name));
  return `{${theirs.map(({ id }) => id).join(',')}}`;
}

async function forgetTipsAndClaims({ em }: TenantContext, user: User): Promise<void> {
  const typed = await em.execute<Signed[]>(
    `select id, sender ->> 'name' as name from conversations where sender ->> 'email' = ?`,
    [user.email],
  );
  await em.execute('delete from conversations where sender_id = ? or id = any(?::uuid[])', [
    user.id,
    idsSignedBy(user, typed),
  ]);
  await em.execute(
    `update conversations set sender = sender || '{"email": ""}' where sender ->> 'email' = ?`,
    [user.email],
  );
}

/** A report's contact answers as its reporter too. The audit log shows where the account did. */
async function forgetReplies({ em }: TenantContext, { id, email }: User): Promise<void> {
  await em.execute(
    `delete from relayed_messages where side = 'reporter' and conversation_id in (
      select c.id from conversations c join reports r on r.id = c.report_id
      where r.reporter_id = ? and not r.filed_by_staff and (
        not r.contact_confirmed or r.contact ->> 'email' = ?
        or c.id in (select subject_id from audit_entries where actor_id = ?)))`,
    [id, email, id],
  );
}

/** A message names no account, but its entry in the audit log does. */
async function forgetMessages({ em }: TenantContext, user: User): Promise<void> {
  const typed = await em.execute<Signed[]>('select id, name from messages where email = ?', [
    user.email,
  ]);
  await em.execute(
    `delete from messages where id = any(?::uuid[]) or id in (
      select subject_id from audit_entries where actor_id = ? and action = 'message.sent')`,
    [idsSignedBy(user, typed), user.id],
  );
  await em.execute(`update messages set email = '' where email = ?`, [user.email]);
}

export async function forgetWhatTheyWrote(ctx: TenantContext, user: User): Promise<void> {
  const { id, email } = user;
  await forgetTipsAndClaims(ctx, user);
  await forgetReplies(ctx, user);
  await forgetMessages(ctx, user);
  await forgetContact(ctx, user);

  const statements: [string, unknown[]][] = [
    ['update notifications set actor_id = null where actor_id = ?', [id]],
    ['delete from muted_alerts where address_hash = ?', [addressTag(ctx, email)]],
    [`delete from outbox where payload ->> 'userId' = ? and name <> ?`, [id, forgetTracesJob.name]],
    ...['invitations', 'pending_codes', 'unsent_mails'].map((table): [string, unknown[]] => [
      `delete from ${table} where email = ?`,
      [email],
    ]),
  ];
  for (const [sql, params] of statements) await ctx.em.execute(sql, params);
}
