import type { Place } from '@reunion/plugin-sdk/server';
import { Dice } from '../dice.ts';
import type { PersonRecord, RecordSet } from './record-set.ts';
import {
  DAY,
  drawPerson,
  drawSibling,
  findRwanda,
  type Person,
  placeWithin,
  YEAR,
} from './rwandan-people.ts';
import { mistype, writeNames } from './rwandan-spellings.ts';

const SIBLINGS = 0.2;
/** How many levels of their home a found person is still within: 1 is anywhere, 6 the village. */
const STAYS_WITHIN = [1, 2, 3, 3, 4, 4, 4, 5, 5, 6];
const LEVELS_GIVEN = [0, 3, 3, 3, 4, 4, 5, 6, 6, 6];

function dateOf(time: number): string {
  return new Date(time).toISOString().slice(0, 10);
}

function writePlace(dice: Dice, path: Place[]): string[] {
  const names = path.slice(0, dice.pick(LEVELS_GIVEN)).map(({ name }) => name);
  return names.map((name) => (dice.chance(0.02) ? mistype(dice, name) : name));
}

function writeBirth(
  dice: Dice,
  { born }: Person,
  now: number,
  byFamily: boolean,
): PersonRecord['properties'] {
  if (dice.chance(byFamily ? 0.4 : 0.15)) {
    return { dateOfBirth: dice.chance(0.15) ? `${dateOf(born).slice(0, 4)}-01-01` : dateOf(born) };
  }
  if (dice.chance(0.1)) return {};

  const age = (now - born) / YEAR;
  if (byFamily || dice.chance(0.5)) return { age: Math.floor(age + dice.error(0.4)) };
  const guess = Math.max(age * (1 + dice.error(0.12)), 1);
  return { age: age > 20 ? 5 * Math.round(guess / 5) : Math.round(guess) };
}

function report(dice: Dice, person: Person, direction: 'lost' | 'found'): PersonRecord {
  const byFamily = direction === 'lost';
  const now = person.lostAt + (byFamily ? 0 : Math.floor(400 ** dice.next()) - 1) * DAY;
  const within = byFamily ? person.home : person.home.slice(0, dice.pick(STAYS_WITHIN));
  return {
    identity: person.identity,
    occurredOn: dateOf(now),
    place: writePlace(dice, placeWithin(dice, within)),
    properties: {
      ...writeNames(dice, person, byFamily ? 0.25 : 1),
      ...writeBirth(dice, person, now, byFamily),
      ...(dice.chance(0.85) && { sex: person.sex }),
    },
  };
}

/** Fictional people in real places. As in FEBRL, a fifth of the found reports have no mate. */
export async function generateRwandanSet(seed: number, lostReports: number): Promise<RecordSet> {
  const country = await findRwanda();

  const dice = new Dice(seed);
  const people: Person[] = [];
  for (let identity = 0; identity < lostReports * 1.25; identity++) {
    const last = people.at(-1);
    const isSibling = last && dice.chance(SIBLINGS);
    people.push(
      isSibling ? drawSibling(dice, country, identity, last) : drawPerson(dice, country, identity),
    );
  }
  return {
    lost: dice
      .shuffled(people)
      .slice(0, lostReports)
      .map((person) => report(dice, person, 'lost')),
    found: dice.shuffled(people).map((person) => report(dice, person, 'found')),
  };
}
