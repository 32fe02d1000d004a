export interface PersonRecord {
  /** Equal for the lost and the found report of one person. No matcher is given it. */
  identity: number;
  occurredOn: string;
  place: string[];
  properties: {
    firstName?: string;
    lastName?: string;
    dateOfBirth?: string;
    age?: number;
    sex?: string;
  };
}

export interface RecordSet {
  lost: PersonRecord[];
  found: PersonRecord[];
}

/** What a matcher puts first for one found report. */
export interface Answer {
  record: PersonRecord;
  hasMate: boolean;
  /** A match at a partner shows no score. */
  first?: { isMate: boolean; score?: number; band?: string };
}

export function answerFor(
  { lost }: RecordSet,
  record: PersonRecord,
  first: { identity: number | undefined; score?: number; band?: string } | undefined,
): Answer {
  return {
    record,
    hasMate: lost.some(({ identity }) => identity === record.identity),
    first: first && { ...first, isMate: first.identity === record.identity },
  };
}
