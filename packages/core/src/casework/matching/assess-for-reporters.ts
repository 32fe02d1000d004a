import { type Assessment, hasAny } from '../../model/evidence.ts';
import type { TenantContext } from '../../platform/context.ts';
import { assess } from './assess.ts';
import { compareIdentifiers } from './compare/identifiers.ts';
import { countTerms, findByTerms } from './key-table.ts';
import { fullProfileOf, isPublished, sharedProfileOf } from './profile.ts';
import { bestOf, rank, termsWeighed } from './rank.ts';
import { readSnapshots, type Snapshot } from './snapshots.ts';
import { oppositeOf, type StoredPair } from './stored-pairs.ts';
import { identifierTerms, soughtTerms } from './terms.ts';

/** Given what is stored for a pair, what both reporters are to see of it now. */
type Revise = (otherId: string, stored: Assessment | null) => Assessment | null;

/**
 * Reads only the shared pool and shared profiles. All that it takes from hidden values is whether
 * two whole identifiers are equal, and such pairs come on top of the best, so they displace none.
 */
export async function assessForReporters(
  ctx: TenantContext,
  own: Snapshot,
  stored: StoredPair[],
  hiddenChange: boolean,
): Promise<{ ids: string[]; revise: Revise }> {
  const { subject } = own.category;
  if (subject === 'person' || !isPublished(own)) return { ids: [], revise: () => null };

  const { settings } = ctx.tenant;
  const pool = { view: 'shared', subject } as const;
  const opposite = oppositeOf(own.direction);
  const profile = sharedProfileOf(own, settings);
  const full = fullProfileOf(own);
  const numbers = identifierTerms(full);

  const alike = hiddenChange ? [] : await findByTerms(ctx, pool, opposite, soughtTerms(profile));
  const numbered = await findByTerms(ctx, pool, opposite, numbers);
  const shown = stored.flatMap((pair) => (pair.sharedAssessment ? [pair.otherId] : []));
  const candidates = (await readSnapshots(ctx, [...alike, ...numbered, ...shown]))
    .filter(isPublished)
    .map((other) => ({
      id: other.id,
      profile: sharedProfileOf(other, settings),
      sameNumber: compareIdentifiers(full, fullProfileOf(other)).find(
        ({ code }) => code === 'same-identifier',
      ),
    }));
  const counts = await countTerms(ctx, pool, termsWeighed(profile, candidates));
  const found = candidates.filter(({ id }) => alike.includes(id));
  const best = bestOf(rank(profile, found, counts)).map(({ id }) => id);

  function revise(otherId: string, before: Assessment | null): Assessment | null {
    const other = candidates.find(({ id }) => id === otherId);
    // The report was not read, as its match is on another page, or it is no longer published.
    if (!other) return shown.includes(otherId) ? null : before;

    const hadSameNumber = before !== null && hasAny(before.evidence, 'same-identifier');
    if (hiddenChange && Boolean(other.sameNumber) === hadSameNumber) return before;
    if (!before && !other.sameNumber && !best.includes(otherId)) return null;

    const now = assess(profile, other.profile, counts, other.sameNumber ? [other.sameNumber] : []);
    return now.band === 'weak' ? null : now;
  }
  return { ids: [...best, ...numbered], revise };
}
