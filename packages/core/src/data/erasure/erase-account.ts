import { removeAccount } from '../../identity/accounts/delete-user.ts';
import type { User } from '../../model/account.entities.ts';
import { refuseLastAdmin } from '../../model/admins.ts';
import { audit } from '../../model/audit.ts';
import { REPORT_PARTS } from '../../model/find-reports.ts';
import { lockCases, lockPeople } from '../../model/locks.ts';
import { react } from '../../model/reactions.ts';
import { Report } from '../../model/report.entity.ts';
import { findUser, fullNameOf } from '../../model/users.ts';
import type { TenantContext } from '../../platform/context.ts';
import { enqueue } from '../../platform/jobs/outbox.ts';
import { addressTag } from '../../platform/mail/mail-tags.ts';
import { resyncReporter } from '../../plugin-host/embeddings/sync-embeddings.ts';
import { eraseOnRequest } from './erase-report-now.ts';
import { forgetImportedRows } from './forget-imported-rows.ts';
import { forgetTracesJob } from './forget-traces.job.ts';

/** What staff have in their care is their record too. It stays, without its finder. */
function isTheirsAlone({ filedByStaff, takenOver, keptAt }: Report): boolean {
  return !filedByStaff && !takenOver && !keptAt;
}

async function forgetWhatTheyWrote(ctx: TenantContext, { id, email }: User): Promise<void> {
  const statements: [string, unknown[]][] = [
    [`delete from conversations where sender_id = ? or sender ->> 'email' = ?`, [id, email]],
    [
      `delete from relayed_messages where side = 'reporter' and conversation_id in (
        select c.id from conversations c join reports r on r.id = c.report_id
        where r.reporter_id = ? and not r.filed_by_staff)`,
      [id],
    ],
    [
      `update reports set contact = null, contact_confirmed = false
      where reporter_id = ? and not filed_by_staff or contact ->> 'email' = ?`,
      [id, email],
    ],
    ['update notifications set actor_id = null where actor_id = ?', [id]],
    ['delete from muted_alerts where address_hash = ?', [addressTag(ctx, email)]],
    [`delete from outbox where payload ->> 'userId' = ? and name <> ?`, [id, forgetTracesJob.name]],
    ...['messages', 'invitations', 'pending_codes', 'unsent_mails'].map(
      (table): [string, unknown[]] => [`delete from ${table} where email = ?`, [email]],
    ),
  ];
  for (const [sql, params] of statements) await ctx.em.execute(sql, params);
}

export async function eraseAccount(ctx: TenantContext, id: string): Promise<void> {
  await lockPeople(ctx);
  await lockCases(ctx);
  const user = await findUser(ctx, id);
  await refuseLastAdmin(ctx, user);

  // From here on the account is the subject, and no longer someone whom a timeline could name.
  const actor = {
    ...ctx,
    viewer: { ...ctx.viewer, userId: ctx.viewer.userId === id ? null : ctx.viewer.userId },
  };
  const reports = await ctx.em.find(
    Report,
    { reporterId: id, filedByStaff: false },
    { populate: REPORT_PARTS, strategy: 'select-in' },
  );
  await eraseOnRequest(actor, reports.filter(isTheirsAlone));
  await forgetWhatTheyWrote(ctx, user);
  await forgetImportedRows(ctx, [user.email, fullNameOf(user)]);
  await resyncReporter(
    ctx,
    reports.map((report) => report.id),
  );
  await react(ctx, 'staffLeft', user);

  await removeAccount(ctx, user);
  audit(ctx, 'user.erased', id);
  enqueue(ctx, forgetTracesJob, {
    reportIds: [],
    userId: id,
    mailTag: addressTag(ctx, user.email),
  });
}
