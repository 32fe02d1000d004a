import type { Audience } from '@reunion/contracts';
import { v7 as newId } from 'uuid';
import { prepareTimelines } from '../../model/add-to-timeline.ts';
import { concernsChild } from '../../model/children.ts';
import { Report } from '../../model/report.entity.ts';
import { isFoundPerson } from '../../model/report.policy.ts';
import { clock } from '../../platform/clock.ts';
import { type TenantContext, type TenantScope, todayOf } from '../../platform/context.ts';
import { forgetPlans } from '../../platform/db/forget-plans.ts';
import { prepareInsert, type Write } from '../../platform/db/insert-rows.ts';
import { prepareCustody } from '../custody/keep-custody.ts';
import { prepareTerms } from '../search/store-terms.ts';

/** What every report starts with, however it arrives. */
function newReportDefaults() {
  const now = clock.now();
  return {
    id: newId(),
    version: 1,
    createdAt: now,
    updatedAt: now,
    renewedAt: now,
    remindedAt: null,
    resolvedAt: null,
    outcome: null,
    listedUntil: null,
    deletedAt: null,
    deletedByStaff: false,
    closedByStaff: false,
    hiddenReason: '',
    takenOver: false,
    occurredTime: null,
    urgent: false,
    restrictedTo: null,
    keptFromPartners: false,
    deathUntold: false,
    condition: null,
    facility: '',
    consent: null,
    officeId: null,
    transferId: null,
    containerId: null,
    inStock: false,
    mergedIntoId: null,
    beforeMerge: null,
    contactConfirmed: false,
    guest: null,
    idempotencyKey: null,
    fingerprint: null,
    recentEdits: [],
    importId: null,
    importKey: null,
    importCells: null,
    importSpot: null,
  } satisfies Partial<Report>;
}

type Defaulted = keyof ReturnType<typeof newReportDefaults>;
export type NewReport = Omit<Report, Defaulted | 'photos'> & Partial<Pick<Report, Defaulted>>;

/** With `prepareReports`, the one way in which a report comes to exist. */
export function insertReport({ em }: TenantContext, given: NewReport): Report {
  return em.create(Report, completeReport(given));
}

export type UntrackedReport = Omit<Report, 'photos'>;

export function completeReport(given: NewReport): UntrackedReport {
  return Object.assign(newReportDefaults(), given);
}

/** Many at once, with their search terms, timelines and custody. The ORM does not track them. */
export async function prepareReports(
  ctx: TenantContext,
  reports: UntrackedReport[],
): Promise<Write> {
  const writeCustody = await prepareCustody(ctx, reports);
  const writeReports = await prepareInsert(ctx.em, Report, reports);
  const writeTimelines = await prepareTimelines(ctx, reports);
  const writeTerms = await prepareTerms(ctx, reports);
  return async () => {
    await writeReports();
    await forgetPlans(ctx.em);
    await writeTimelines();
    await writeCustody();
    await writeTerms();
  };
}

/**
 * No found person is public until staff say so. For an adult who awaits their review, publishing
 * the report says it. `wanted` is a choice that staff made for a whole import, and not for a child.
 */
export function defaultAudience(
  scope: TenantScope,
  report: Pick<Report, 'category' | 'direction' | 'properties' | 'needsReview'>,
  wanted?: Audience,
): Audience {
  if (!isFoundPerson(report)) return wanted ?? 'public';
  if (concernsChild(report, todayOf(scope))) return 'staff';
  return wanted ?? (report.needsReview ? 'public' : 'staff');
}
