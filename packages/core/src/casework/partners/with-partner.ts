import type { Happening, SeenPartnerMatch } from '@reunion/contracts';
import { Problem } from '@reunion/contracts/server';
import { addToTimeline } from '../../model/add-to-timeline.ts';
import { auditDetails } from '../../model/audit.ts';
import { needsGuardianCheck } from '../../model/children.ts';
import { findDuplicatesOf } from '../../model/find-case.ts';
import { amongReports, WITH_REPORT } from '../../model/find-reports.ts';
import { findTenantBy } from '../../model/find-tenants.ts';
import { lockCases } from '../../model/locks.ts';
import { PartnerMatch } from '../../model/partner.entities.ts';
import { isOffered } from '../../model/partners.ts';
import { canSee, visibleTo } from '../../model/report-visibility.ts';
import { Report } from '../../model/report.entity.ts';
import { Tenant } from '../../model/tenant.entity.ts';
import { requireVersion } from '../../model/versions.ts';
import {
  systemScope,
  type TenantContext,
  type TenantIdentity,
  type TenantScope,
  transaction,
} from '../../platform/context.ts';
import { type InTenant, transactionInBoth } from '../../platform/two-tenants.ts';

/** One portal's part in a transaction with its partner. */
export interface Party {
  run: InTenant;
  /** The other portal. */
  partner: TenantIdentity;
}

/** A party with its side of one match. */
export interface Half extends Party {
  match: PartnerMatch;
  report: Report;
}

export interface Pair {
  ours: Half;
  theirs: Half;
  lost: Half;
  found: Half;
}

/** It takes its turn with the decisions of both portals. All lock in one order, so none deadlock. */
export function withPartner<Result>(
  scope: TenantScope,
  partner: TenantIdentity,
  work: (ours: Party, theirs: Party) => Promise<Result>,
): Promise<Result> {
  return transactionInBoth(scope, systemScope(scope.platform, partner), async (ours, theirs) => {
    for (const run of scope.tenant.id < partner.id ? [ours, theirs] : [theirs, ours])
      await run(lockCases);
    return work({ run: ours, partner }, { run: theirs, partner: scope.tenant });
  });
}

export async function findHalf(party: Party, id: string): Promise<Half | undefined> {
  const match = await party.run(({ em }) =>
    em.findOne(PartnerMatch, { id, partnerId: party.partner.id }, WITH_REPORT),
  );
  return match ? { ...party, match, report: match.report } : undefined;
}

export function pairOf(ours: Half, theirs: Half): Pair {
  const [lost, found] = ours.report.direction === 'lost' ? [ours, theirs] : [theirs, ours];
  return { ours, theirs, lost, found };
}

/** The partner of a match whose report the viewer may see. */
export async function findPartnerOf(scope: TenantScope, id: string): Promise<Tenant> {
  const match = await transaction(scope, (ctx) =>
    ctx.em.findOne(PartnerMatch, { id, report: amongReports(ctx, visibleTo(ctx.viewer)) }),
  );
  const partner = match && (await findTenantBy(scope.platform, 'id', match.partnerId));
  if (!partner) throw new Problem('not_found');
  return partner;
}

/** Nothing is sent to a suspended portal, or confirmed in its name. Its matches can still be rejected. */
export async function findActivePartnerOf(scope: TenantScope, id: string): Promise<Tenant> {
  const partner = await findPartnerOf(scope, id);
  if (partner.suspendedAt) throw new Problem('partner_match_ended');
  return partner;
}

/** For a decision of staff, on a match that is confirmed, or whose two reports are still offered. */
export async function decideOnPair<Result>(
  scope: TenantScope,
  partner: TenantIdentity,
  id: string,
  { 'if-match': version, 'report-versions': reports }: SeenPartnerMatch,
  work: (pair: Pair) => Promise<Result>,
): Promise<Result> {
  return withPartner(scope, partner, async (own, other) => {
    const [ours, theirs] = [await findHalf(own, id), await findHalf(other, id)];
    if (!ours || !canSee(scope.viewer, ours.report)) throw new Problem('not_found');
    const stands = ({ match, report }: Half): boolean =>
      match.state === 'confirmed' || isOffered(report);
    if (!theirs || !stands(ours) || !stands(theirs)) throw new Problem('partner_match_ended');
    if (version !== undefined && version !== ours.match.version)
      throw new Problem('partner_match_changed');
    requireVersion(ours.report, reports?.[ours.report.id]);
    return work(pairOf(ours, theirs));
  });
}

/** Every step on a match ends here, for each side. */
export function recordWithPartner(
  ctx: TenantContext,
  { match, report, partner }: Half,
  action: string,
  happening: Happening,
  fields: string[] = [],
): void {
  match.version++;
  auditDetails(ctx, action, report.id, [{ name: 'partner', value: partner.slug }], fields);
  addToTimeline(ctx, report, happening, { text: partner.name });
}

export function isDead({ condition, outcome, deathUntold }: Report): boolean {
  return condition === 'deceased' || outcome === 'deceased' || deathUntold;
}

/** Neither report may say so alone: one can have the age, and the other none. */
export async function concernsChildOf({ lost, found }: Pair, today: string): Promise<boolean> {
  const reports: Report[] = [];
  for (const { run, report } of [lost, found])
    reports.push(report, ...(await run((ctx) => findDuplicatesOf(ctx, report))));
  return needsGuardianCheck(reports, today);
}
