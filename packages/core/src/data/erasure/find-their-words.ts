// Which tips, claims and messages are a person's own: those that they may download, and that go with them.
import type { User } from '../../model/account.entities.ts';
import { isNameOf } from '../../model/users.ts';
import type { TenantContext } from '../../platform/context.ts';

interface Candidate {
  id: string;
  name: string;
  signedIn: boolean | null;
}

/** Anyone can type anyone's address. What has it is theirs only if it has their name too. */
function theirIds(user: User, candidates: Candidate[]): string[] {
  return candidates
    .filter(({ name, signedIn }) => signedIn || isNameOf(user, name))
    .map(({ id }) => id);
}

export async function findTheirConversations({ em }: TenantContext, user: User): Promise<string[]> {
  const candidates = await em.execute<Candidate[]>(
    `select id, sender ->> 'name' as name, sender_id = ? as "signedIn" from conversations
    where sender_id = ? or sender ->> 'email' = ?`,
    [user.id, user.id, user.email],
  );
  return theirIds(user, candidates);
}

/** A message names no account, but its entry in the audit log does. A key writes for others. */
export async function findTheirMessages({ em }: TenantContext, user: User): Promise<string[]> {
  const candidates = await em.execute<Candidate[]>(
    `with sent as (
      select subject_id from audit_entries
      where actor_id = ? and api_key_id is null and action = 'message.sent')
    select id, name, id in (table sent) as "signedIn" from messages
    where email = ? or id in (table sent)`,
    [user.id, user.email],
  );
  return theirIds(user, candidates);
}

/** A report's contact answers as its reporter too. The audit log shows where the account did. */
export function theirReplies({ id, email }: User): { sql: string; params: unknown[] } {
  return {
    sql: `side = 'reporter' and conversation_id in (
      select c.id from conversations c join reports r on r.id = c.report_id
      where r.reporter_id = ? and not r.filed_by_staff and (
        not r.contact_confirmed or r.contact ->> 'email' = ?
        or c.id in (select subject_id from audit_entries where actor_id = ?)))`,
    params: [id, email, id],
  };
}
