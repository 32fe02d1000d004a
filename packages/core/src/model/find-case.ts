import { type TenantContext, todayOf } from '../platform/context.ts';
import { needsGuardianCheck } from './children.ts';
import { Conversation } from './conversation.entity.ts';
import { UNDER_WAY } from './conversation.policy.ts';
import { REPORT_PARTS } from './find-reports.ts';
import { Match } from './match.entity.ts';
import { findPartnerPair } from './partners.ts';
import { Report } from './report.entity.ts';

export const BOTH_REPORTS = [
  'lost.category',
  'lost.photos',
  'found.category',
  'found.photos',
] as const;

export function otherSideOf(match: Match, report: Report): Report {
  return report.direction === 'lost' ? match.found : match.lost;
}

/** The found person is dead, so no page or message shows the match to either side's people. */
export function isUntoldPair({ found }: Match): boolean {
  return found.condition === 'deceased';
}

/** A report has at most one. */
export function findConfirmedMatch({ em }: TenantContext, report: Report): Promise<Match | null> {
  const where = { [report.direction]: report, state: 'confirmed' } as const;
  return em.findOne(Match, where, { populate: BOTH_REPORTS, strategy: 'select-in' });
}

/** The other report of its confirmed match. */
export async function findCounterpart(ctx: TenantContext, report: Report): Promise<Report | null> {
  const match = await findConfirmedMatch(ctx, report);
  const other = match && otherSideOf(match, report);
  return other && !other.deletedAt ? other : null;
}

/** Its duplicates, both those that are set aside and those that were closed along with it. */
export function findDuplicatesOf({ em }: TenantContext, report: Report): Promise<Report[]> {
  const where = { mergedIntoId: report.id, deletedAt: null };
  return em.find(Report, where, {
    populate: REPORT_PARTS,
    strategy: 'select-in',
    orderBy: { id: 'asc' },
  });
}

/** All the reports of a case: this one, its confirmed match, and the duplicates of both. */
export async function findCase(ctx: TenantContext, report: Report): Promise<Report[]> {
  const other = await findCounterpart(ctx, report);
  const reports: Report[] = [];
  for (const kept of other ? [report, other] : [report]) {
    reports.push(kept, ...(await findDuplicatesOf(ctx, kept)));
  }
  return reports;
}

/** Also by what a partner's report of the same person says. */
export async function caseNeedsGuardianCheck(ctx: TenantContext, report: Report): Promise<boolean> {
  if (report.category.subject !== 'person') return false;
  if (needsGuardianCheck(await findCase(ctx, report), todayOf(ctx))) return true;
  return (await findPartnerPair(ctx, report))?.concernsChild ?? false;
}

export const WITH_CONVERSATION_PARTS = {
  populate: ['messages', 'report.category', 'report.photos', 'lostReport.category'],
  strategy: 'select-in',
} as const;

export function findApprovedClaim(
  ctx: TenantContext,
  report: Report,
): Promise<Conversation | null> {
  return ctx.em.findOne(Conversation, { report, state: 'approved' }, WITH_CONVERSATION_PARTS);
}

export function findClaimsUnderWay({ em }: TenantContext, report: Report): Promise<Conversation[]> {
  const where = { report, kind: 'claim', state: UNDER_WAY } as const;
  return em.find(Conversation, where, { ...WITH_CONVERSATION_PARTS, orderBy: { id: 'asc' } });
}
