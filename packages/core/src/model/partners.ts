import type { SharedSubject, Subject } from '@reunion/contracts';
import {
  systemScope,
  type TenantContext,
  type TenantIdentity,
  type TenantScope,
  UNNAMED,
} from '../platform/context.ts';
import { runSql } from '../platform/db/run-sql.ts';
import { arrayOf, type Sql, sql } from '../platform/db/sql.ts';
import { findTenants } from './find-tenants.ts';
import { PartnerMatch, Partnership } from './partner.entities.ts';
import { Report } from './report.entity.ts';
import { ACTIVE_STATUSES, isActive } from './report.policy.ts';
import { Tenant } from './tenant.entity.ts';

export interface Partner {
  tenant: Tenant;
  agreed: SharedSubject[];
}

/** The partnerships that both portals have asked for. */
export const AGREEMENTS: Sql = sql`partnerships where agreed <> '[]'`;

export function isAgreed({ agreed }: Pick<Partner, 'agreed'>, subject: Subject): boolean {
  return agreed.some((one) => one === subject);
}

/** Those with which this portal has an agreement, and that are not suspended. Call it outside a transaction. */
export async function findPartners(scope: TenantScope): Promise<Partner[]> {
  const rows = await runSql<Pick<Partnership, 'partnerId' | 'agreed'>>(
    scope,
    sql`select partner_id as "partnerId", agreed from ${AGREEMENTS}`,
  );
  if (rows.length === 0) return [];
  const where = { id: rows.map(({ partnerId }) => partnerId), suspendedAt: null };
  return (await findTenants(scope.platform, where)).flatMap((tenant) =>
    rows
      .filter(({ partnerId }) => partnerId === tenant.id)
      .map(({ agreed }) => ({ tenant, agreed })),
  );
}

/** A job's view of a partner's portal, in which no restricted case exists. */
export function partnerScope({ platform }: TenantScope, partner: TenantIdentity): TenantScope {
  return { ...systemScope(platform, partner), viewer: UNNAMED };
}

/** Whether partners match with it. */
export function isOffered(report: Report): boolean {
  return isActive(report) && !report.keptFromPartners && report.restrictedTo === null;
}

/** The reports among these that partners match with, and the cases of the duplicates among them. */
export async function findOfferedCases(
  scope: TenantScope,
  reportIds: string[],
): Promise<{ reportId: string; caseId: string }[]> {
  if (reportIds.length === 0) return [];
  return runSql(
    scope,
    sql`select given.id as "reportId", kept.id as "caseId" from reports given, lateral (
      select id from reports where id = coalesce(given.merged_into_id, given.id)
        and status in (${ACTIVE_STATUSES}) and deleted_at is null
        and restricted_to is null and not kept_from_partners offset 0) kept
    where given.id = any(${arrayOf(new Set(reportIds))}::uuid[])`,
  );
}

/** A report has at most one, and then no confirmed match in its own portal. */
export function findPartnerPair(
  { em }: TenantContext,
  report: Report,
): Promise<PartnerMatch | null> {
  return em.findOne(PartnerMatch, { report, state: 'confirmed' });
}
