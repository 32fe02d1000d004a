import { User } from '../../model/account.entities.ts';
import { lockCases } from '../../model/locks.ts';
import type { TenantContext } from '../../platform/context.ts';

/** What a clerk filed for other people stays with the desk when the clerk leaves it. Gives their ids. */
export async function releaseDeskReports(ctx: TenantContext, userId: string): Promise<string[]> {
  await lockCases(ctx);
  const released = await ctx.em.execute<{ id: string }[]>(
    `update reports set reporter_id = null, version = version + 1
     where reporter_id = ? and filed_by_staff returning id`,
    [userId],
  );
  return released.map(({ id }) => id);
}

/** Only the account vouched for its own address. */
export async function unconfirmOwnContact({ em }: TenantContext, user: User): Promise<void> {
  await em.execute(
    `update reports set contact_confirmed = false, version = version + 1
     where reporter_id = ? and contact ->> 'email' = ?`,
    [user.id, user.email],
  );
}
