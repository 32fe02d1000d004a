import { issue } from '@reunion/contracts';
import { invalidField } from '@reunion/contracts/server';
import { User } from '../../model/account.entities.ts';
import { addToTimeline } from '../../model/add-to-timeline.ts';
import { auditDetails } from '../../model/audit.ts';
import { lockCases } from '../../model/locks.ts';
import { Report } from '../../model/report.entity.ts';
import { ON_STAFF } from '../../model/users.ts';
import { dropPromises } from '../../notify/call-queue.ts';
import { notifyColleague } from '../../notify/notify-staff.ts';
import type { TenantContext } from '../../platform/context.ts';
import { runSql } from '../../platform/db/run-sql.ts';
import { sql } from '../../platform/db/sql.ts';
import { CaseFile } from './case-file.entity.ts';

export async function findColleague(
  { em }: TenantContext,
  id: string,
  field: string,
): Promise<User> {
  const user = await em.findOne(User, { ...ON_STAFF, id });
  if (!user) throw invalidField(field, issue('not_staff'));
  return user;
}

export async function setOwner(
  ctx: TenantContext,
  report: Report,
  file: CaseFile,
  id: string | null,
): Promise<void> {
  const owner = id ? await findColleague(ctx, id, 'ownerId') : null;
  if (id && report.restrictedTo?.includes(id) === false)
    throw invalidField('ownerId', issue('not_named'));
  const takes = id === ctx.viewer.userId;
  if (id === file.ownerId && (file.taken || !takes)) return;

  Object.assign(file, { ownerId: id, taken: takes });
  auditDetails(ctx, takes ? 'case.taken' : 'case.assigned', report.id, [
    { name: 'ownerId', value: id },
  ]);
  addToTimeline(ctx, report, takes ? 'taken' : owner ? 'assigned' : 'unassigned');
  if (takes) await dropPromises(ctx, report, ['case-urgent']);
  else if (owner) await notifyColleague(ctx, owner, { kind: 'case-assigned', report });
}

/** Their cases go back to the desk. A restricted one that would have nobody left goes to the admins. */
export async function releaseCases(ctx: TenantContext, user: User): Promise<void> {
  await lockCases(ctx);
  user.onCall = false;
  await ctx.em.execute(
    'update case_files set owner_id = null, taken = false, version = version + 1 where owner_id = ?',
    [user.id],
  );
  const changed = await runSql<{ id: string; named: string[] }>(
    ctx,
    sql`update reports set restricted_to = coalesce(nullif(array_remove(restricted_to, ${user.id}), '{}'),
      array(select id from users where role = 'admin' and disabled_at is null and id <> ${user.id} order by id))
    where restricted_to is not null and ${user.id} = any(restricted_to) returning id, to_json(restricted_to) as named`,
  );
  for (const { id, named } of changed)
    auditDetails(ctx, 'case.restricted', id, [{ name: 'restrictedTo', value: named }]);
}
