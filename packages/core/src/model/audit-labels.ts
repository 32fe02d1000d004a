// What an invitation or an API key was called. That can be personal, so it is kept beside the log
// and not in it, where it can be erased.
import { clock, DAY } from '../platform/clock.ts';
import type { TenantContext } from '../platform/context.ts';
import { arrayOf } from '../platform/db/sql.ts';
import { wordsOf } from '../platform/spelling.ts';
import type { User } from './account.entities.ts';
import { loginOf } from './users.ts';

/** Someone who was invited and never came has no account to erase. */
const STRANGERS_KEPT_MS = 365 * DAY;

interface Label {
  id: string;
  label: string;
}

export async function addLabel(
  { em }: TenantContext,
  id: string,
  kind: 'email' | 'name',
  label: string,
): Promise<void> {
  await em.execute('insert into audit_labels (id, kind, label, created_at) values (?, ?, ?, ?)', [
    id,
    kind,
    label,
    clock.now(),
  ]);
}

export async function findLabels(
  { em }: TenantContext,
  ids: string[],
): Promise<Map<string, string>> {
  const rows = await em.execute<Label[]>(
    'select id, label from audit_labels where id = any(?::uuid[])',
    [arrayOf(ids)],
  );
  return new Map(rows.map(({ id, label }) => [id, label]));
}

export async function findIdsLabelled({ em }: TenantContext, email: string): Promise<string[]> {
  const rows = await em.execute<Label[]>('select id from audit_labels where label = ?', [email]);
  return rows.map(({ id }) => id);
}

/** Their address, and every name such as "Eric's laptop". */
export async function forgetLabelsOf({ em }: TenantContext, user: User): Promise<void> {
  const own = wordsOf(`${user.firstName} ${user.lastName}`).filter(({ length }) => length > 2);
  const names = await em.execute<Label[]>(`select id, label from audit_labels where kind = 'name'`);
  const naming = names.filter(
    ({ label }) =>
      label.toLowerCase().includes(loginOf(user)) ||
      wordsOf(label).some((word) => own.includes(word)),
  );
  await em.execute('delete from audit_labels where label = ? or id = any(?::uuid[])', [
    user.email,
    arrayOf(naming.map(({ id }) => id)),
  ]);
}

export async function deleteStaleLabels({ em }: TenantContext): Promise<void> {
  await em.execute(
    `delete from audit_labels where kind = 'email' and created_at <= ?
    and label not in (select email from users where email is not null
      union all select email from invitations)`,
    [clock.ago(STRANGERS_KEPT_MS)],
  );
}
