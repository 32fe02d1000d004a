import type { Subject } from '@reunion/contracts';
import type { Assessment, Signal } from '../../model/evidence.ts';
import { transaction } from '../../platform/context.ts';
import { mapYielding } from '../../platform/fairness/map-yielding.ts';
import { bestOfEachPlugin } from '../../plugin-host/plugins/plugin-signals.ts';
import type { CaseReader } from './case-reader.ts';
import { countTerms, readPostings } from './key-table.ts';
import { bestOfEach, rank } from './rank.ts';
import type { Counts } from './rarity.ts';
import type { Run } from './run.ts';
import { type Case, reportsOf } from './snapshots.ts';
import { oppositeOf } from './stored-pairs.ts';
import { soughtTerms } from './terms.ts';
import { weighAll } from './weigh-all.ts';

export type StaffRun = Pick<Run, 'own' | 'page' | 'signals'>;

export interface ForStaff<Given> {
  run: Given;
  /** Best first. */
  ranked: { id: string; other: Case; assessment: Assessment }[];
}

/** A plugin that could not answer has not taken back what it said before. */
function signalsOf({ page, signals }: StaffRun, other: Case): Signal[] {
  const before = page.find((pair) => pair.otherId === other.id)?.assessment.evidence ?? [];
  const standing = before
    .filter((one) => one.code === 'signal')
    .filter(({ pluginId }) => signals.failed.includes(pluginId));
  return bestOfEachPlugin([
    ...reportsOf(other).flatMap(({ id }) => signals.byReport.get(id) ?? []),
    ...standing,
  ]);
}

function namingDuplicates(assessment: Assessment, pair: Case[]): Assessment {
  const duplicateIds = pair.flatMap(({ duplicates }) => duplicates.map(({ id }) => id)).toSorted();
  return duplicateIds.length > 0 ? { ...assessment, duplicateIds } : assessment;
}

/**
 * Compares each case, by every value, with its candidates and with the cases that are named for it.
 * Two cases are as alike as the best pair of their reports. If the runs are of another portal than
 * the reader's, `countElsewhere` gives how common terms are there.
 */
export async function assessForStaff<Given extends StaffRun>(
  reader: CaseReader,
  subject: Subject,
  runs: Given[],
  namedFor: (run: Given) => string[],
  countElsewhere?: (terms: string[]) => Promise<Counts>,
): Promise<ForStaff<Given>[]> {
  const pool = { view: 'full', subject } as const;
  const sought = runs.map((run) => {
    const profiles = reportsOf(run.own).map(reader.fullProfileOf);
    const direction = oppositeOf(run.own.direction);
    const searches = profiles.map((profile) => ({ direction, terms: soughtTerms(profile) }));
    return { run, profiles, searches };
  });
  const all = sought.flatMap(({ searches }) => searches);
  const find = await transaction(reader.scope, (ctx) => readPostings(ctx, pool, all));
  const found = await mapYielding(sought, ({ run, profiles, searches }) => ({
    run,
    profiles,
    ids: [...namedFor(run), ...searches.flatMap(find)],
  }));
  await reader.read(found.flatMap(({ ids }) => ids));

  const comparisons = await mapYielding(found, ({ run, profiles, ids }) => {
    const candidates = reader
      .casesOf(ids)
      .filter(({ direction }) => direction !== run.own.direction)
      .filter(({ category }) => category.subject === subject)
      .flatMap((other) => {
        const extras = signalsOf(run, other);
        return reportsOf(other).map((report) => ({
          id: other.id,
          profile: reader.fullProfileOf(report),
          extras,
        }));
      });
    return { run, profiles, candidates };
  });
  return weighAll(
    async (terms) => {
      const here = await transaction(reader.scope, (ctx) => countTerms(ctx, pool, terms));
      const elsewhere = await countElsewhere?.(terms);
      return elsewhere ? (term) => here(term) + elsewhere(term) : here;
    },
    comparisons,
    ({ profiles, candidates }) => (candidates.length > 0 ? profiles : []),
    ({ run, profiles, candidates }, counts) => ({
      run,
      ranked: bestOfEach(profiles.flatMap((profile) => rank(profile, candidates, counts))).flatMap(
        ({ id, assessment }) =>
          reader.casesOf([id]).map((other) => ({
            id,
            other,
            assessment: namingDuplicates(assessment, [run.own, other]),
          })),
      ),
    }),
  );
}
