import type { Signal } from '../../model/evidence.ts';
import type { TenantContext } from '../../platform/context.ts';
import { countTerms, findByTerms } from './key-table.ts';
import { fullProfileOf } from './profile.ts';
import { rank, type Ranked, termsWeighed } from './rank.ts';
import { readSnapshots, type Snapshot } from './snapshots.ts';
import { oppositeOf } from './stored-pairs.ts';
import { soughtTerms } from './terms.ts';

/** Compares a report, by every value, with its candidates and with the reports that are named. */
export async function assessForStaff(
  ctx: TenantContext,
  own: Snapshot,
  namedIds: string[],
  signalsOf: (otherId: string) => Signal[],
): Promise<{ ranked: Ranked[]; others: Snapshot[] }> {
  const profile = fullProfileOf(own);
  const pool = { view: 'full', subject: profile.subject } as const;
  const opposite = oppositeOf(own.direction);

  const ids = await findByTerms(ctx, pool, opposite, soughtTerms(profile));
  const others = (await readSnapshots(ctx, [...ids, ...namedIds])).filter(
    ({ direction, category }) => direction === opposite && category.subject === profile.subject,
  );
  const candidates = others.map((other) => ({
    id: other.id,
    profile: fullProfileOf(other),
    extras: signalsOf(other.id),
  }));
  const counts = await countTerms(ctx, pool, termsWeighed(profile, candidates));
  return { ranked: rank(profile, candidates, counts), others };
}
