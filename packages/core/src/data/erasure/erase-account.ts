import { endConversationsOf } from '../../casework/conversations/pass-to-desk.ts';
import { removeAccount } from '../../identity/accounts/delete-user.ts';
import type { User } from '../../model/account.entities.ts';
import { refuseLastAdmin } from '../../model/admins.ts';
import { findIdsLabelled } from '../../model/audit-labels.ts';
import { auditDetails } from '../../model/audit.ts';
import { recordErasures } from '../../model/erasures.ts';
import { REPORT_PARTS } from '../../model/find-reports.ts';
import { lockCases, lockPeople } from '../../model/locks.ts';
import { react } from '../../model/reactions.ts';
import { Report } from '../../model/report.entity.ts';
import { isKept } from '../../model/report.policy.ts';
import { findUser, fullNameOf } from '../../model/users.ts';
import type { TenantContext } from '../../platform/context.ts';
import { enqueue } from '../../platform/jobs/outbox.ts';
import { addressTag } from '../../platform/mail/mail-tags.ts';
import { resyncReporter } from '../../plugin-host/embeddings/sync-embeddings.ts';
import { eraseOnRequest } from './erase-report-now.ts';
import {
  forgetImportedAddress,
  forgetImportedNumber,
  forgetImportedRows,
  marksOf,
} from './forget-imported-rows.ts';
import { forgetTracesJob } from './forget-traces.job.ts';
import { forgetWhatTheyWrote } from './forget-what-they-wrote.ts';

/** What staff have in their care is their record too. It stays, without its finder. */
function isTheirsAlone(report: Report): boolean {
  return !report.filedByStaff && !report.takenOver && !isKept(report);
}

export async function eraseAccount(ctx: TenantContext, id: string): Promise<void> {
  await lockPeople(ctx);
  await lockCases(ctx);
  const user = await findUser(ctx, id);
  await refuseLastAdmin(ctx, user);
  await eraseUser(ctx, user);
}

/** The caller holds `lockPeople` and `lockCases`. */
export async function eraseUser(ctx: TenantContext, user: User): Promise<void> {
  const { id, email, phone } = user;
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
  await endConversationsOf(actor, user);
  const theirs = reports.filter(isTheirsAlone);
  // The names and numbers in what they found are a stranger's.
  const losses = theirs.filter(({ direction }) => direction === 'lost');
  await forgetImportedRows(ctx, losses.flatMap(marksOf));
  await eraseOnRequest(actor, theirs);
  await forgetWhatTheyWrote(ctx, user);
  if (email) await forgetImportedAddress(ctx, email, fullNameOf(user));
  if (phone) await forgetImportedNumber(ctx, phone, fullNameOf(user));
  await resyncReporter(
    ctx,
    reports.map((report) => report.id),
  );
  await react(ctx, 'staffLeft', user);

  await recordErasures(ctx, 'account', [id]);
  if (email) await recordErasures(ctx, 'invitation', await findIdsLabelled(ctx, email));
  await removeAccount(ctx, user);
  auditDetails(ctx, 'user.erased', id, [{ name: 'role', value: user.role }]);
  enqueue(ctx, forgetTracesJob, {
    reportIds: [],
    userId: id,
    mailTag: email ? addressTag(ctx, email) : undefined,
    textTag: phone ? addressTag(ctx, phone) : undefined,
  });
}
