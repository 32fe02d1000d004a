import { sharedSubjectSchema, type Subject } from '@reunion/contracts';
import { MAX } from 'uuid';
import { z } from 'zod';
import {
  AGREEMENTS,
  findOfferedCases,
  findPartners,
  isAgreed,
  type Partner,
} from '../../model/partners.ts';
import { ACTIVE_STATUSES } from '../../model/report.policy.ts';
import { type TenantContext, type TenantScope, transaction } from '../../platform/context.ts';
import { runSql } from '../../platform/db/run-sql.ts';
import { sql } from '../../platform/db/sql.ts';
import { defineJob, type Job, type JobScope } from '../../platform/jobs/job.ts';
import { enqueue } from '../../platform/jobs/outbox.ts';
import { findComparers, prepareProbes } from '../../plugin-host/plugins/plugin-probes.ts';
import { CaseReader } from '../matching/case-reader.ts';
import { countTerms } from '../matching/key-table.ts';
import type { Counts } from '../matching/rarity.ts';
import { type Case, reportsOf } from '../matching/snapshots.ts';
import { compareWithPartner, type OnFault, type Seeker } from './compare-with-partner.ts';
import { storePartnerMatches } from './store-partner-matches.ts';

const ATTEMPTS = 4;
const OLD_REPORTS_AT_ONCE = 25;

/** Our side of the counts is the same for every partner. */
function countingOnce(scope: TenantScope, subject: Subject): (terms: string[]) => Promise<Counts> {
  const counted = new Map<string, number>();
  return async (terms) => {
    const open = terms.filter((term) => !counted.has(term));
    if (open.length > 0) {
      const counts = await transaction(scope, (ctx) =>
        countTerms(ctx, { view: 'full', subject }, open),
      );
      for (const term of open) counted.set(term, counts(term));
    }
    return (term) => counted.get(term) ?? 0;
  };
}

async function seekersOf(
  scope: JobScope,
  subject: Subject,
  cases: Case[],
  onFault: OnFault,
): Promise<Seeker[]> {
  const comparers = await findComparers(scope, subject);
  const seekers: Seeker[] = [];
  for (const own of cases) {
    const seeker: Seeker = { own, probes: [], failed: false };
    for (const { id } of reportsOf(own)) {
      const probes = await prepareProbes(scope, comparers, { reportId: id }).catch(onFault);
      if (probes) seeker.probes.push(...probes);
      else seeker.failed = true;
    }
    seekers.push(seeker);
  }
  return seekers;
}

/** Gives the partners with which it must be tried again, since something changed meanwhile. */
async function tryPartners(
  scope: JobScope,
  partners: Partner[],
  { reportIds, inBulk }: PartnerMatchRequest,
  onFault: OnFault,
): Promise<Partner[]> {
  const reader = new CaseReader(scope);
  // In this order, a report that is withheld in between has a version that no longer holds.
  await reader.read(reportIds);
  const offered = reader.casesOf(
    (await findOfferedCases(scope, reportIds)).map(({ caseId }) => caseId),
  );
  const stale = new Set<Partner>();
  for (const subject of sharedSubjectSchema.options) {
    const cases = offered.filter(({ category }) => category.subject === subject);
    const agreed = partners.filter((partner) => isAgreed(partner, subject));
    if (cases.length === 0 || agreed.length === 0) continue;

    const [seekers, count] = [
      await seekersOf(scope, subject, cases, onFault),
      countingOnce(scope, subject),
    ];
    for (const partner of agreed) {
      const isStored = await compareWithPartner(
        scope,
        partner.tenant,
        subject,
        seekers,
        count,
        onFault,
      )
        .then((compared) => storePartnerMatches(scope, partner.tenant, subject, compared, inBulk))
        .catch(onFault);
      if (isStored === false) stale.add(partner);
    }
  }
  return [...stale];
}

/** A fault with one plugin or one partner holds up no other. The job fails at its end, and is tried again. */
async function matchPartners(scope: JobScope, request: PartnerMatchRequest): Promise<void> {
  const { partnerId } = request;
  const faults: unknown[] = [];
  let partners = (await findPartners(scope)).filter(
    ({ tenant }) => tenant.id === (partnerId ?? tenant.id),
  );
  for (let attempt = 0; partners.length > 0; attempt++) {
    if (attempt === ATTEMPTS) throw new Error('The reports kept changing while they were compared');
    partners = await tryPartners(scope, partners, request, (error) => void faults.push(error));
  }
  if (faults.length > 0) throw faults[0];
}

const payload = z.object({
  reportIds: z.array(z.uuid()),
  /** Only an urgent case's matches are announced. */
  inBulk: z.boolean(),
  /** Without it, all of them. */
  partnerId: z.uuid().optional(),
});
type PartnerMatchRequest = z.output<typeof payload>;

export const matchPartnersJob = defineJob({
  name: 'match-partners',
  lane: 'normal',
  payload,
  run: matchPartners,
});

export async function matchWithPartners(
  ctx: TenantContext,
  { reportIds, inBulk }: Omit<PartnerMatchRequest, 'partnerId'>,
): Promise<void> {
  const [any] = await runSql(ctx, sql`select from ${AGREEMENTS} limit 1`);
  const job = { ...matchPartnersJob, lane: inBulk ? 'bulk' : 'normal' } as const;
  for (let from = 0; any && from < reportIds.length; from += OLD_REPORTS_AT_ONCE)
    enqueue(ctx, job, { reportIds: reportIds.slice(from, from + OLD_REPORTS_AT_ONCE), inBulk });
}

/** Goes through the reports that were here before an agreement, newest first. The partner does the same. */
export const matchOldReportsJob: Job<{ partnerId?: string; before?: string }> = defineJob({
  name: 'match-old-reports',
  lane: 'bulk',
  payload: z.object({ partnerId: z.uuid().optional(), before: z.uuid().optional() }),
  async run(scope, { partnerId, before = MAX }) {
    const rows = await runSql<{ id: string }>(
      scope,
      sql`select id from reports where id < ${before} and status in (${ACTIVE_STATUSES}) and deleted_at is null
        and category_id in (select id from categories where subject in (${sharedSubjectSchema.options}))
        and exists (select from ${AGREEMENTS})
      order by id desc limit ${OLD_REPORTS_AT_ONCE}`,
    );
    const reportIds = rows.map(({ id }) => id);
    if (reportIds.length === 0) return;
    await transaction(scope, async (ctx) => {
      enqueue(ctx, { ...matchPartnersJob, lane: 'bulk' }, { reportIds, inBulk: true, partnerId });
      if (reportIds.length === OLD_REPORTS_AT_ONCE)
        enqueue(ctx, matchOldReportsJob, { partnerId, before: reportIds.at(-1) });
    });
  },
});
