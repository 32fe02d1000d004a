import type { Evidence } from '../../../model/evidence.ts';
import { soundOf } from '../../../platform/spelling.ts';
import type { Name } from '../profile.ts';
import { chanceOf, type Counts, othersWith } from '../rarity.ts';
import { nameTerm } from '../terms.ts';
import { slipsBetween } from '../typing-errors.ts';
import { isCommonGivenName } from '../vocabulary.ts';

const EXPECTED_SHARE = { common: 1 / 40, other: 1 / 200 };
/** The bits that an agreement loses by how loose it is. */
const COST = { sound: 0.3, slip: 2, shortened: 3, initial: 9, bothKnown: 2 };
const BITS = { initial: 1, partlyOther: -4.5, other: -7, otherSingle: -6 };
/** A third name mostly comes with the second, so it tells less. */
const LATER_NAME_SHARE = 0.4;

interface Agreement {
  a: Name;
  b: Name;
  cost: number;
}

function costOf(a: Name, b: Name): number | undefined {
  if (a.spelling === b.spelling) return 0;
  if (a.sound === b.sound) return COST.sound;

  const slips = Math.min(
    slipsBetween(a.sound, b.sound) ?? Infinity,
    slipsBetween(a.spelling, b.spelling) ?? Infinity,
  );
  if (slips < Infinity) return slips * COST.slip;

  const [short, long] = a.sound.length < b.sound.length ? [a.sound, b.sound] : [b.sound, a.sound];
  if (short.length === 1) return long.startsWith(short) ? COST.initial : undefined;
  return short.length >= 4 && long.startsWith(short) ? COST.shortened : undefined;
}

/** Joins two neighbours that the other report writes as one word, as in "Jeanclaude". */
function joinedLike(others: Name[], names: Name[]): Name[] {
  for (const [index, name] of names.entries()) {
    const next = names[index + 1];
    if (!next) break;
    const spelling = name.spelling + next.spelling;
    const isWhole = (other: Name): boolean =>
      other.spelling === spelling ||
      (slipsBetween(other.spelling, spelling) === 1 &&
        [name, next].every((part) => slipsBetween(other.spelling, part.spelling) === undefined));
    if (others.some(isWhole))
      return names.toSpliced(index, 2, { spelling, sound: soundOf(spelling) });
  }
  return names;
}

/** Pairs each name with at most one other, the closest first, whatever their order and field. */
function align(ours: Name[], theirs: Name[]): Agreement[] {
  const options = ours.flatMap((a) =>
    theirs.flatMap((b) => {
      const cost = costOf(a, b);
      return cost === undefined ? [] : [{ a, b, cost }];
    }),
  );
  const chosen: Agreement[] = [];
  for (const option of options.toSorted((x, y) => x.cost - y.cost)) {
    if (!chosen.some(({ a, b }) => a === option.a || b === option.b)) chosen.push(option);
  }
  return chosen;
}

function isInitial({ a, b }: Agreement): boolean {
  return a.sound.length === 1 || b.sound.length === 1;
}

function bitsOf(agreement: Agreement, counts: Counts): number {
  if (isInitial(agreement)) return BITS.initial;

  const { a, b, cost } = agreement;
  const chances = [a, b].map(({ sound }) =>
    chanceOf(
      counts,
      nameTerm(sound),
      EXPECTED_SHARE[isCommonGivenName(sound) ? 'common' : 'other'],
    ),
  );
  // Habimana and Hakimana are one letter apart, but if others bear both they are two names.
  const known = [a, b].filter(({ sound }) => othersWith(counts, nameTerm(sound)) > 0);
  const distinct = a.sound !== b.sound && known.length === 2;
  return Math.max(-Math.log2(Math.max(...chances)) - cost - (distinct ? COST.bothKnown : 0), 0.1);
}

/** Both have two names or more, and share none. A single word may be a nickname, or "illegible". */
export function isOtherFullName({ code, bits }: Evidence): boolean {
  return code === 'other-name' && bits <= BITS.other;
}

export function compareNames(first: Name[], second: Name[], counts: Counts): Evidence[] {
  if (first.length === 0 || second.length === 0) return [];

  const [ours, theirs] = [joinedLike(second, first), joinedLike(first, second)];
  const agreements = align(ours, theirs);
  const words = agreements.filter((agreement) => !isInitial(agreement));
  const fewest = Math.min(ours.length, theirs.length);
  if (words.length === 0) {
    if (agreements.length === fewest) return [];
    return [{ code: 'other-name', bits: fewest > 1 ? BITS.other : BITS.otherSingle }];
  }

  const bits = agreements
    .map((agreement) => bitsOf(agreement, counts))
    .toSorted((x, y) => y - x)
    .reduce((sum, value, index) => sum + value * (index < 2 ? 1 : LATER_NAME_SHARE), 0);
  if (agreements.length < fewest) {
    return [
      { code: 'shared-name', bits },
      { code: 'partly-other-name', bits: BITS.partlyOther },
    ];
  }

  const isFull = words.length > 1 && words.some(({ a }) => !isCommonGivenName(a.sound));
  if (!isFull) return [{ code: 'shared-name', bits }];
  const isSame = ours.length === theirs.length && agreements.every(({ cost }) => cost === 0);
  return [{ code: isSame ? 'same-name' : 'similar-name', bits }];
}
