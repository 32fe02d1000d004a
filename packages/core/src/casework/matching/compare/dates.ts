import type { Evidence } from '../../../model/evidence.ts';
import { DAY } from '../../../platform/clock.ts';
import type { Profile } from '../profile.ts';

/** People notice a loss late, and give that day. */
const DAYS = { leeway: 3, doubtful: 14, close: 7, far: 90 };

export function compareDates(ours: Profile, theirs: Profile): Evidence[] {
  if (ours.undated || theirs.undated) return [];

  const later = (Date.parse(theirs.occurredOn) - Date.parse(ours.occurredOn)) / DAY;
  const sinceLoss = ours.direction === 'lost' ? later : -later;
  const days = ours.direction === theirs.direction ? Math.abs(later) : sinceLoss;
  const isItem = ours.subject === 'item';

  if (days < -DAYS.doubtful) return [{ code: 'found-before-lost', bits: -7 }];
  if (days < -DAYS.leeway) return [{ code: 'found-before-lost', bits: -2 }];
  if (days <= DAYS.close) return [{ code: 'close-dates', bits: isItem ? 1.5 : 1 }];
  // A person or a passport can turn up after years. An umbrella that does is another umbrella.
  return isItem && days > DAYS.far ? [{ code: 'far-dates', bits: -2 }] : [];
}
