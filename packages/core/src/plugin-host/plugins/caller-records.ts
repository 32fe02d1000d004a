// What a caller may read of the reports and claims that are theirs.
import type { FilterQuery } from '@mikro-orm/postgresql';
import type { ConversationState } from '@reunion/contracts';
import type { OwnClaim, OwnReport } from '@reunion/plugin-sdk/server';
import { isLongUnused } from '../../identity/accounts/account-of-number.ts';
import { User } from '../../model/account.entities.ts';
import { pickUpCodeOf } from '../../model/conversation-keys.ts';
import { Conversation } from '../../model/conversation.entity.ts';
import { isLive, UNDER_WAY } from '../../model/conversation.policy.ts';
import { expiryOf, NOTICE_MS } from '../../model/expiry.ts';
import { findApprovedClaim, findConfirmedMatch } from '../../model/find-case.ts';
import { REPORT_PARTS } from '../../model/find-reports.ts';
import { Handover } from '../../model/handover.entity.ts';
import { mayTake } from '../../model/lifecycle.ts';
import { isMerged } from '../../model/merged-reports.ts';
import { pickUpOfClaim, pickUpOfLoss } from '../../model/pick-up.ts';
import { publishedTo } from '../../model/report-visibility.ts';
import { Report } from '../../model/report.entity.ts';
import { isActive } from '../../model/report.policy.ts';
import { clock } from '../../platform/clock.ts';
import type { TenantContext } from '../../platform/context.ts';
import { findCallerAccount } from './caller-account.ts';

const LATEST = { orderBy: { id: 'desc' }, limit: 20, strategy: 'select-in' } as const;
const WON: ConversationState[] = ['approved', 'collected'];
const THINGS: FilterQuery<Report> = { category: { subject: { $ne: 'person' } } };

export async function findCallerReports(ctx: TenantContext, phone: string): Promise<Report[]> {
  const account = await findCallerAccount(ctx, phone);
  const holder = await ctx.em.findOne(User, { phone });
  const asGuest = { reporterId: null, guest: { joins: true }, contact: { phone } };
  // A clerk may give their own number for a walk-in who has none.
  const byOthers = holder
    ? [{ $or: [{ reporterId: null }, { reporterId: { $ne: holder.id } }] }]
    : [];
  const asWalkIn = {
    filedByStaff: true,
    $and: [{ $or: [{ contact: { phone } }, { contact: { otherPhone: phone } }] }, ...byOthers],
  };
  const ofAccount = account ? [{ reporterId: account.id, filedByStaff: false }] : [];

  const where = { deletedAt: null, $and: [THINGS, { $or: [asGuest, asWalkIn, ...ofAccount] }] };
  return ctx.em.find(Report, where, { ...LATEST, populate: REPORT_PARTS });
}

async function stateOf(ctx: TenantContext, report: Report): Promise<OwnReport['state']> {
  if (isMerged(report)) return 'merged';
  if (report.status === 'resolved' && report.outcome === 'returned') {
    // What a courier or a proxy has taken is not known to be back with its owner.
    const latest = await ctx.em.findOne(Handover, { report }, { orderBy: { id: 'desc' } });
    return latest && latest.method !== 'collection' ? 'resolved' : 'returned';
  }
  if (!isActive(report)) return report.status;
  if ((await findConfirmedMatch(ctx, report)) ?? (await findApprovedClaim(ctx, report)))
    return 'matched';
  return report.status === 'open' && publishedTo(report) !== 'public' ? 'unlisted' : report.status;
}

function isRenewable(report: Report): boolean {
  if (report.status === 'expired')
    return !report.mergedIntoId && mayTake('former-reporter', 'renew', report);
  const expiry = expiryOf(report);
  return expiry !== null && expiry <= clock.in(NOTICE_MS);
}

export async function listCallerReports(ctx: TenantContext, phone: string): Promise<OwnReport[]> {
  const listed: OwnReport[] = [];
  for (const report of await findCallerReports(ctx, phone)) {
    const { id, reference, direction, occurredOn } = report;
    const state = await stateOf(ctx, report);
    const [renewable, pickUp] = [isRenewable(report), await pickUpOfLoss(ctx, report)];
    listed.push({ id, reference, direction, occurredOn, state, renewable, pickUp });
  }
  return listed;
}

export async function listCallerClaims(ctx: TenantContext, phone: string): Promise<OwnClaim[]> {
  const account = await findCallerAccount(ctx, phone);
  if (!account) return [];

  const claims = await ctx.em.find(
    Conversation,
    { kind: 'claim', senderId: account.id },
    { ...LATEST, populate: ['report'] },
  );
  // Staff can approve an earlier try after all, so the latest is not always the one that counts.
  const told = claims.filter((claim) => {
    const tries = claims.filter(({ report }) => report === claim.report);
    return (
      claim === (tries.find(({ state }) => WON.includes(state)) ?? tries.find(isLive) ?? tries[0])
    );
  });
  const listed: OwnClaim[] = [];
  for (const claim of told) {
    const state = UNDER_WAY.includes(claim.state) && !isLive(claim) ? 'closed' : claim.state;
    const showsCode = state === 'approved' && !isLongUnused(account);
    const pickUpCode = showsCode ? pickUpCodeOf(ctx, claim) : null;
    const pickUp = await pickUpOfClaim(ctx, claim);
    listed.push({ id: claim.id, reference: claim.report.reference, state, pickUpCode, pickUp });
  }
  return listed;
}
