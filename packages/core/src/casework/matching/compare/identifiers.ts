import type { Evidence } from '../../../model/evidence.ts';
import { holderPartOf, lookalikesAsDigits } from '../../../platform/spelling.ts';
import type { Profile } from '../profile.ts';
import { editsBetween } from '../typing-errors.ts';

/** Schools, insurers and makers all count from one, so they issue the same short numbers. */
const SAME_BITS = { short: 20, long: 24 };
/** As a national ID or an IMEI is. */
const LONG = 12;
/** Numbers are issued in sequence, so a near miss of a short one is just the next one. */
const SHORTEST_NEAR_MISS = 8;

type Test = (a: string, b: string) => boolean;

const isReplacement: Test = (a, b) =>
  holderPartOf(a) !== undefined && holderPartOf(a) === holderPartOf(b);
const looksTheSame: Test = (a, b) => lookalikesAsDigits(a) === lookalikesAsDigits(b);
const isNearMiss: Test = (a, b) =>
  a.length >= SHORTEST_NEAR_MISS &&
  (editsBetween(a, b, 1) === 1 ||
    editsBetween(lookalikesAsDigits(a), lookalikesAsDigits(b), 1) === 1);

export function isSameLongIdentifier({ code, bits }: Evidence): boolean {
  return code === 'same-identifier' && bits >= SAME_BITS.long;
}

export function compareIdentifiers(ours: Profile, theirs: Profile): Evidence[] {
  const pairs = ours.identifiers.flatMap((a) => theirs.identifiers.map((b) => ({ a, b })));
  const some = (test: Test): boolean => pairs.some(({ a, b }) => test(a.value, b.value));

  if (some((a, b) => a === b)) {
    const isLong = some((a, b) => a === b && a.length >= LONG);
    return [{ code: 'same-identifier', bits: SAME_BITS[isLong ? 'long' : 'short'] }];
  }
  if (some(isReplacement)) return [{ code: 'replaced-identifier', bits: 20 }];
  // Unlike a wrong digit, an O for a 0 does not make it the next number that was issued.
  if (some(looksTheSame)) return [{ code: 'similar-identifier', bits: 16 }];
  if (some(isNearMiss)) return [{ code: 'similar-identifier', bits: 5 }];
  // A serial number on one report and an IMEI on the other do not contradict each other.
  return pairs.some(({ a, b }) => a.key === b.key) ? [{ code: 'other-identifier', bits: -8 }] : [];
}
