// Reports pass to an account that proves their contact, and leave one whose number may be another's.
import { reissuableBefore } from '../../identity/accounts/account-of-number.ts';
import type { User } from '../../model/account.entities.ts';
import { audit } from '../../model/audit.ts';
import { lockCases } from '../../model/locks.ts';
import { Report } from '../../model/report.entity.ts';
import { isActive } from '../../model/report.policy.ts';
import { queueCall } from '../../notify/call-queue.ts';
import type { TenantContext } from '../../platform/context.ts';
import { mergeContact } from '../posting/contact.ts';
import { replaceDeskTerms } from '../search/store-terms.ts';

/** The caller holds `lockCases`. */
export function setReporter(ctx: TenantContext, report: Report, user: User | null): void {
  report.reporterId = user?.id ?? null;
  report.guest &&= { ...report.guest, joins: false };
  report.version++;
  audit(ctx, user ? 'report.joined' : 'report.held-back', report.id);
}

/** Staff ring the number, and give the report to the account if it is the same person. */
async function holdBack(ctx: TenantContext, report: Report, user: User): Promise<void> {
  setReporter(ctx, report, null);
  if (!isActive(report)) return;
  await queueCall(ctx, 'number-returned', { report, reference: '', conversation: null }, user);
}

/** The guests' reports that give this address or number, and that no account has yet. */
function findGuestReports(
  { em }: TenantContext,
  contact: { email: string } | { phone: string },
): Promise<Report[]> {
  const waiting = {
    reporterId: null,
    // Taking it back is the only remedy for a number that was mistyped.
    deletedAt: null,
    $and: [{ guest: { $ne: null } }, { guest: { joins: true } }],
  };
  return em.find(
    Report,
    { ...waiting, contact },
    { populate: ['category'], strategy: 'select-in' },
  );
}

/** Gives the ids of the reports that have joined. */
export async function joinGuestReports(
  ctx: TenantContext,
  { user, contact, onlyFor }: { user: User; contact: 'email' | 'phone'; onlyFor?: Report },
): Promise<string[]> {
  const proved = user[contact];
  if (!proved) return [];
  await lockCases(ctx);
  // A report names its reporter by id alone, so the ORM would not write a new account first.
  await ctx.em.flush();

  const byPhone = contact === 'phone';
  const waiting = await findGuestReports(ctx, byPhone ? { phone: proved } : { email: proved });
  const reports = waiting.filter(({ id }) => !onlyFor || id === onlyFor.id);
  for (const report of reports) {
    const isOldPerson =
      report.category.subject === 'person' && report.createdAt < reissuableBefore();
    if (byPhone && isOldPerson) await holdBack(ctx, report, user);
    else setReporter(ctx, report, user);
    report.contactConfirmed ||= !byPhone;
  }
  return reports.map(({ id }) => id);
}

/** Takes all that is about people out of an account's reach. Gives the ids of its reports among that. */
export async function holdBackPeople(ctx: TenantContext, user: User): Promise<string[]> {
  const theirs = { reporterId: user.id, category: { subject: 'person' } } as const;
  const reports = await ctx.em.find(Report, theirs, { populate: ['category'] });
  for (const report of reports) {
    if (!report.contact?.phone)
      report.contact = mergeContact(report.contact, { phone: user.phone ?? '' });
    await holdBack(ctx, report, user);
  }
  await replaceDeskTerms(ctx, reports);

  const people = `select r.id from reports r join categories c on c.id = r.category_id
    where c.subject = 'person'`;
  for (const statement of [
    'delete from notifications where recipient_id = ?',
    'update conversations set sender_id = null where sender_id = ?',
  ]) {
    await ctx.em.execute(`${statement} and report_id in (${people})`, [user.id]);
  }
  return reports.map(({ id }) => id);
}
