import type { Direction, Properties, Subject } from '@reunion/contracts';
import type { Place } from '@reunion/plugin-sdk/server';
import type { Dice } from '../dice.ts';
import { drawDistractors } from '../items/distractors.ts';
import { GIVEN_NAMES, KINYARWANDA_NAMES } from '../matching/rwandan-names.ts';
import { placeWithin } from '../matching/rwandan-people.ts';

const ITEMS = drawDistractors(1, 2000);

export interface DrawnReport {
  category: Subject;
  direction: Direction;
  place: string[];
  comment: string;
  properties: Properties;
}

/** Three in ten are people, three documents and four items. Names follow Zipf's law. */
export function drawReport(dice: Dice, country: Place): DrawnReport {
  const place = placeWithin(dice, [country]).map(({ name }) => name);
  const direction = dice.chance(0.5) ? 'lost' : 'found';
  const kind = dice.next();
  if (kind >= 0.6) {
    const { title, colour, comment } = dice.pick(ITEMS);
    return { category: 'item', direction, place, comment, properties: { title, colour } };
  }

  const sex = dice.chance(0.5) ? 'female' : 'male';
  const [lastName, firstName] = [dice.zipf(KINYARWANDA_NAMES[sex]), dice.zipf(GIVEN_NAMES[sex])];
  if (kind < 0.3) {
    const years = dice.between(18, 80);
    const properties = { firstName, lastName, sex, age: years % 10 ? years : `~${years}` };
    return { category: 'person', direction, place, comment: '', properties };
  }
  const properties = {
    documentType: 'National ID',
    nameOnDocument: `${lastName} ${firstName}`,
    documentNumber: `1${dice.between(1950, 2005)}8${dice.between(1e9, 1e10 - 1)}`,
  };
  return { category: 'document', direction, place, comment: '', properties };
}
