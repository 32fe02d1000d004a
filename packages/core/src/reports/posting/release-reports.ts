import { User } from '../../model/account.entities.ts';
import type { TenantContext } from '../../platform/context.ts';

/** What a clerk filed for other people stays with the desk when the clerk leaves it. Gives their ids. */
export async function releaseDeskReports({ em }: TenantContext, userId: string): Promise<string[]> {
  const released = await em.execute<{ id: string }[]>(
    'update reports set reporter_id = null where reporter_id = ? and filed_by_staff returning id',
    [userId],
  );
  return released.map(({ id }) => id);
}

/** Only the account vouched for its own address. */
export async function unconfirmOwnContact({ em }: TenantContext, user: User): Promise<void> {
  await em.execute(
    `update reports set contact_confirmed = false where reporter_id = ? and contact ->> 'email' = ?`,
    [user.id, user.email],
  );
}
