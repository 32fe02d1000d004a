import { placesRwanda } from '@reunion/places-rwanda/server';
import type { Place } from '@reunion/plugin-sdk/server';
import type { Dice } from '../dice.ts';
import { GIVEN_NAMES, KINYARWANDA_NAMES, type Sex } from './rwandan-names.ts';

export const DAY = 86_400_000;
export const YEAR = 365.25 * DAY;
const FIRST_DAY = Date.parse('2024-01-01');

/** The truth about someone, which reports give only in part. Times are in milliseconds. */
export interface Person {
  identity: number;
  sex: Sex;
  kinyarwandaName: string;
  givenName: string;
  born: number;
  home: Place[];
  lostAt: number;
}

export async function findRwanda(): Promise<Place> {
  const placeLevels = ['Country', 'Province', 'District', 'Sector', 'Cell', 'Village'];
  const [country] = (await placesRwanda.places?.({ country: 'RW', placeLevels })) ?? [];
  if (!country) throw new Error('The places of Rwanda are missing');
  return country;
}

/** A whole path that begins with these places. */
export function placeWithin(dice: Dice, path: Place[]): Place[] {
  const children = path.at(-1)?.children ?? [];
  return children.length === 0 ? path : placeWithin(dice, [...path, dice.pick(children)]);
}

export function drawPerson(dice: Dice, country: Place, identity: number): Person {
  const sex = dice.pick(['female', 'male'] as const);
  const lostAt = FIRST_DAY + dice.between(0, 365) * DAY;
  const age = dice.chance(0.45) ? 3 + 15 * dice.next() : 18 + 65 * dice.next() ** 2;
  return {
    identity,
    sex,
    kinyarwandaName: dice.zipf(KINYARWANDA_NAMES[sex]),
    givenName: dice.zipf(GIVEN_NAMES[sex]),
    born: lostAt - age * YEAR,
    // Provinces are equally likely, so Kigali's three districts are the most crowded.
    home: placeWithin(dice, [country]),
    lostAt,
  };
}

/** From the same home, and lost on the same day. Names are not inherited, but half share one. */
export function drawSibling(dice: Dice, country: Place, identity: number, of: Person): Person {
  const own = drawPerson(dice, country, identity);
  if (own.givenName === of.givenName) return drawSibling(dice, country, identity, of);

  const gap = (1.5 + 4.5 * dice.next()) * YEAR;
  const canBeYounger = of.born + gap < of.lostAt - 2 * YEAR;
  return {
    ...own,
    kinyarwandaName: dice.chance(0.5) ? of.kinyarwandaName : own.kinyarwandaName,
    born: of.born + (canBeYounger && dice.chance(0.5) ? gap : -gap),
    home: of.home,
    lostAt: of.lostAt,
  };
}
