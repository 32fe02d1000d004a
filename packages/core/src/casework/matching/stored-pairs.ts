import type { Direction } from '@reunion/contracts';
import { NIL } from 'uuid';
import type { Match } from '../../model/match.entity.ts';
import type { TenantContext } from '../../platform/context.ts';
import type { Snapshot } from './snapshots.ts';

export const PAIRS_PER_RUN = 200;

/** A match as it was when it was read, seen from one of its reports. */
export type StoredPair = Pick<Match, 'assessment' | 'sharedAssessment'> & {
  otherId: string;
  version: string;
};

export function oppositeOf(direction: Direction): Direction {
  return direction === 'lost' ? 'found' : 'lost';
}

/** One page of a report's matches, or those with the given reports. */
export function readPairs(
  { em }: TenantContext,
  { id, direction }: Snapshot,
  which: { after?: string } | { among: string[] },
): Promise<StoredPair[]> {
  const other = `${oppositeOf(direction)}_id`;
  const [filter, params] =
    'among' in which
      ? ['in (?)', [[NIL, ...which.among]]]
      : [`> ? order by ${other} limit ?`, [which.after ?? NIL, PAIRS_PER_RUN]];
  return em.execute<StoredPair[]>(
    `select ${other} as "otherId", xmin::text as version, assessment,
      shared_assessment as "sharedAssessment"
    from matches where ${direction}_id = ? and ${other} ${filter}`,
    [id, ...params],
  );
}
