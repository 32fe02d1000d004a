import type { TenantContext } from '../platform/context.ts';
import { Match } from './match.entity.ts';
import type { Report } from './report.entity.ts';

export const BOTH_REPORTS = [
  'lost.category',
  'lost.photos',
  'found.category',
  'found.photos',
] as const;

export function otherSideOf(match: Match, report: Report): Report {
  return report.direction === 'lost' ? match.found : match.lost;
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
