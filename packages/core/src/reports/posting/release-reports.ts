import { User } from '../../model/account.entities.ts';
import { lockCases } from '../../model/locks.ts';
import type { TenantContext } from '../../platform/context.ts';
import { DESK_ROW, type DeskRow, replaceDeskTerms } from '../search/store-terms.ts';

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

/** The account's number was copied into its reports. Their news must not go on to a stranger's phone. */
export async function replaceOwnNumber(
  ctx: TenantContext,
  { user, next }: { user: User; next: string },
): Promise<void> {
  for (const part of ['phone', 'otherPhone']) {
    const changed = await ctx.em.execute<DeskRow[]>(
      `update reports set contact = contact || ?::jsonb, version = version + 1
      where reporter_id = ? and not filed_by_staff and contact ->> ? = ? returning ${DESK_ROW}`,
      [JSON.stringify({ [part]: next }), user.id, part, user.phone],
    );
    await replaceDeskTerms(ctx, changed);
  }
}
