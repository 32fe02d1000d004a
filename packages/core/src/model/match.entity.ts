import { EntitySchema } from '@mikro-orm/postgresql';
import type { MatchState } from '@reunion/contracts';
import { v5 as derivedId } from 'uuid';
import type { Assessment } from './evidence.ts';
import type { Report } from './report.entity.ts';

/** A lost and a found report that may be about the same person or thing. */
export interface Match {
  id: string;
  lost: Report;
  found: Report;
  state: MatchState;
  /** By every value. For staff. */
  assessment: Assessment;
  /** By what both reporters may see, and whole identifiers. Null if they are not to be told. */
  sharedAssessment: Assessment | null;
  announced: boolean;
}

export const Match = new EntitySchema<Match>({
  name: 'Match',
  tableName: 'matches',
  properties: {
    id: { type: 'uuid', primary: true },
    lost: { kind: 'm:1', entity: 'Report' },
    found: { kind: 'm:1', entity: 'Report' },
    state: { type: 'text' },
    assessment: { type: 'json' },
    sharedAssessment: { type: 'json', nullable: true },
    announced: { type: 'boolean' },
  },
});

/** An id with a time in it would tell that hidden values had paired the two reports earlier. */
export function matchIdOf(lostId: string, foundId: string): string {
  return derivedId(foundId, lostId);
}
