import {
  bestOf,
  BUILT_IN_CATEGORIES,
  countedTerms,
  fullProfileOf,
  MOST_CANDIDATES,
  type Profile,
  rank,
  READ_PER_TERM,
  soughtTerms,
} from '@reunion/core';
import { type Answer, answerFor, type PersonRecord, type RecordSet } from './record-set.ts';

function profileOf(record: PersonRecord, direction: 'lost' | 'found'): Profile {
  const person = BUILT_IN_CATEGORIES.find(({ key }) => key === 'person');
  if (!person) throw new Error('There is no built-in category of people');
  return fullProfileOf({ ...record, category: person, direction, comment: '' });
}

/**
 * The product's terms, comparison and bands, with maps in place of the key table and the job. It
 * takes seconds, so it is for trying weights and for CI. Published figures come from the portal.
 */
export function runInMemory(set: RecordSet): Answer[] {
  const counts = new Map<string, number>();
  function count(profile: Profile): Profile {
    for (const term of new Set(countedTerms(profile)))
      counts.set(term, (counts.get(term) ?? 0) + 1);
    return profile;
  }

  const lost = set.lost.map((record) => ({
    id: String(record.identity),
    profile: count(profileOf(record, 'lost')),
  }));
  const newestWith = new Map<string, typeof lost>();
  for (const report of lost) {
    for (const term of soughtTerms(report.profile)) {
      newestWith.set(term, [report, ...(newestWith.get(term) ?? [])].slice(0, READ_PER_TERM));
    }
  }

  return set.found.map((record) => {
    const profile = count(profileOf(record, 'found'));
    const weights = new Map<(typeof lost)[number], number>();
    for (const hits of soughtTerms(profile).map((term) => newestWith.get(term) ?? [])) {
      for (const hit of hits) weights.set(hit, (weights.get(hit) ?? 0) + 1 / hits.length);
    }
    const candidates = [...weights]
      .toSorted(([, a], [, b]) => b - a)
      .slice(0, MOST_CANDIDATES)
      .map(([report]) => report);
    const [best] = bestOf(rank(profile, candidates, (term) => counts.get(term) ?? 0));
    return answerFor(set, record, best && { identity: Number(best.id), ...best.assessment });
  });
}
