import type { Signal } from '../../model/evidence.ts';
import type { TenantContext } from '../../platform/context.ts';
import { countTerms, findByTerms } from './key-table.ts';
import { fullProfileOf } from './profile.ts';
import { bestOfEach, rank, type Ranked, termsWeighed } from './rank.ts';
import { type Case, readCases, reportsOf } from './snapshots.ts';
import { oppositeOf } from './stored-pairs.ts';
import { soughtTerms } from './terms.ts';

/**
 * Compares a case, by every value, with its candidates and with the cases that are named. Two cases
 * are as alike as the best pair of their reports.
 */
export async function assessForStaff(
  ctx: TenantContext,
  own: Case,
  namedIds: string[],
  signalsOf: (other: Case) => Signal[],
): Promise<{ ranked: Ranked[]; others: Case[] }> {
  const profiles = reportsOf(own).map(fullProfileOf);
  const pool = { view: 'full', subject: own.category.subject } as const;
  const opposite = oppositeOf(own.direction);

  const ids = [...namedIds];
  for (const profile of profiles)
    ids.push(...(await findByTerms(ctx, pool, opposite, soughtTerms(profile))));
  const others = (await readCases(ctx, ids)).filter(
    ({ direction, category }) => direction === opposite && category.subject === pool.subject,
  );
  const candidates = others.flatMap((other) =>
    reportsOf(other).map((report) => ({
      id: other.id,
      profile: fullProfileOf(report),
      extras: signalsOf(other),
    })),
  );
  const terms = new Set(profiles.flatMap((profile) => termsWeighed(profile, candidates)));
  const counts = await countTerms(ctx, pool, [...terms]);

  const ranked = bestOfEach(profiles.flatMap((profile) => rank(profile, candidates, counts)));
  return {
    ranked: ranked.map(({ id, assessment }) => {
      const duplicates = [own, ...others.filter((other) => other.id === id)].flatMap(
        (one) => one.duplicates,
      );
      const duplicateIds = duplicates.map((duplicate) => duplicate.id).toSorted();
      return {
        id,
        assessment: duplicates.length > 0 ? { ...assessment, duplicateIds } : assessment,
      };
    }),
    others,
  };
}
