import type { Subject } from '@reunion/contracts';
import type { Assessment, Signal } from '../../model/evidence.ts';
import { PartnerMatch } from '../../model/partner.entities.ts';
import { findOfferedCases, partnerScope } from '../../model/partners.ts';
import type { PluginState } from '../../model/plugin-state.ts';
import { slice, type TenantIdentity, type TenantScope } from '../../platform/context.ts';
import { runSql } from '../../platform/db/run-sql.ts';
import { arrayOf, sql, type Sql } from '../../platform/db/sql.ts';
import {
  compareProbes,
  findComparers,
  type ReadyProbe,
} from '../../plugin-host/plugins/plugin-probes.ts';
import type { PluginSignals } from '../../plugin-host/plugins/plugin-signals.ts';
import { assessForStaff, type StaffRun } from '../matching/assess-for-staff.ts';
import { CaseReader } from '../matching/case-reader.ts';
import { bestOf, type Ranked } from '../matching/rank.ts';
import type { Counts } from '../matching/rarity.ts';
import { type Case, reportsOf } from '../matching/snapshots.ts';

/** A pair as it was when it was read, seen from our side. */
export interface KnownPair extends Pick<PartnerMatch, 'id' | 'state' | 'score'> {
  ownId: string;
  otherId: string;
}

/** One of our cases, with what the plugins have made ready of its photos. */
export interface Seeker {
  own: Case;
  probes: ReadyProbe[];
  /** A plugin could not read them. */
  failed: boolean;
}

export interface Compared {
  own: Case;
  other: Case;
  assessment: Assessment;
  known: KnownPair | undefined;
}

export type OnFault = (error: unknown) => undefined;

type Read = <Row extends object>(statement: Sql) => Promise<Row[]>;

/** Each side holds only its own report, so it takes both to say which two a pair is of. */
export async function readKnownPairs(
  partnerId: string,
  ownIds: string[],
  readOurs: Read,
  readTheirs: Read,
): Promise<KnownPair[]> {
  const ours = await readOurs<Omit<KnownPair, 'otherId'>>(
    sql`select id, state, score, report_id as "ownId" from partner_matches
    where report_id = any(${arrayOf(ownIds)}::uuid[]) and partner_id = ${partnerId}`,
  );
  if (ours.length === 0) return [];
  const theirs = await readTheirs<Pick<KnownPair, 'id' | 'otherId'>>(
    sql`select id, report_id as "otherId" from partner_matches
    where id = any(${arrayOf(ours.map(({ id }) => id))}::uuid[])`,
  );
  const otherIds = new Map(theirs.map(({ id, otherId }) => [id, otherId]));
  return ours.flatMap((pair) => {
    const otherId = otherIds.get(pair.id);
    return otherId ? [{ ...pair, otherId }] : [];
  });
}

async function signalsFor(
  theirs: TenantScope,
  comparers: PluginState[],
  { probes }: Seeker,
  pairedIds: string[],
): Promise<PluginSignals> {
  const byReport = new Map<string, Signal[]>();
  for (const { reportId, band, ...rest } of await compareProbes(
    theirs,
    comparers,
    probes,
    pairedIds,
  )) {
    if (band !== 'weak')
      byReport.set(reportId, [
        ...(byReport.get(reportId) ?? []),
        { code: 'signal', band, ...rest },
      ]);
  }
  return { byReport, failed: [] };
}

/** A weak pair tells the partner of a report for little gain, so only the very best may be one. */
function newPairsAmong<One extends Ranked>(ranked: One[]): One[] {
  const best = new Set<Ranked>(bestOf(ranked));
  return ranked.filter((one, at) => best.has(one) && (at === 0 || one.assessment.band !== 'weak'));
}

/**
 * Compares our cases with a partner's, in the partner's transactions. Terms count as common by both
 * portals together, so a pair scores as it would in one, and the same from either side.
 */
export async function compareWithPartner(
  scope: TenantScope,
  partner: TenantIdentity,
  subject: Subject,
  seekers: Seeker[],
  countOurs: (terms: string[]) => Promise<Counts>,
  onFault: OnFault,
): Promise<Compared[]> {
  const theirs = partnerScope(scope, partner);
  const known = await readKnownPairs(
    partner.id,
    seekers.map(({ own }) => own.id),
    (statement) => runSql(scope, statement),
    (statement) => runSql(theirs, statement),
  );
  const pairedWith = (own: Case): string[] =>
    known.filter(({ ownId }) => ownId === own.id).map(({ otherId }) => otherId);
  const reader = new CaseReader(theirs);
  await reader.read(known.map(({ otherId }) => otherId));

  const hasProbes = seekers.some(({ probes }) => probes.length > 0);
  const comparers = hasProbes ? await findComparers(theirs, subject) : [];
  const runs: StaffRun[] = [];
  const unsure = new Set<Case>();
  for (const seeker of seekers) {
    const paired = reader
      .casesOf(pairedWith(seeker.own))
      .flatMap(reportsOf)
      .map(({ id }) => id);
    const signals = await signalsFor(theirs, comparers, seeker, paired).catch(onFault);
    if (!signals || seeker.failed) unsure.add(seeker.own);
    runs.push({
      own: seeker.own,
      page: [],
      signals: signals ?? { byReport: new Map(), failed: [] },
    });
  }

  // In turns with other tenants' requests, which many partners would otherwise keep waiting.
  const results = await slice(scope, runs.length, () =>
    assessForStaff(
      reader,
      subject,
      runs,
      ({ own, signals }) => [...pairedWith(own), ...signals.byReport.keys()],
      countOurs,
    ),
  );
  const candidateIds = results.flatMap(({ ranked }) => ranked.map(({ id }) => id));
  const offered = new Set(
    (await findOfferedCases(theirs, candidateIds)).map(({ caseId }) => caseId),
  );
  return results.flatMap(({ run: { own }, ranked }) => {
    const open = ranked.filter(({ id }) => offered.has(id));
    const fresh = newPairsAmong(open);
    return open.flatMap((one) => {
      const pair = known.find(({ ownId, otherId }) => ownId === own.id && otherId === one.id);
      // A plugin that could not answer has not taken back what it said before.
      return (pair ? !unsure.has(own) : fresh.includes(one))
        ? [{ own, other: one.other, assessment: one.assessment, known: pair }]
        : [];
    });
  });
}
