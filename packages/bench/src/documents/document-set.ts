import { type Card, CARD_LAYOUTS, FONT_FAMILIES, type Shot } from '@reunion/testing/documents';
import { Dice } from '../dice.ts';
import { GIVEN_NAMES, KINYARWANDA_NAMES } from '../matching/rwandan-names.ts';

export interface Sample {
  card: Card;
  shot: Shot;
}

const PLACES = [
  'Gasabo / Remera',
  'Huye / Ngoma',
  'Kigali',
  'Musanze / Muhoza',
  'Nyagatare',
  'Rubavu / Gisenyi',
  'Rusizi / Kamembe',
];

function drawNumber(dice: Dice, layout: Card['layout'], isFemale: boolean): string {
  const signs = (alphabet: string, count: number): string =>
    Array.from({ length: count }, () => dice.pick(alphabet.split(''))).join('');
  const digits = (count: number): string => signs('0123456789', count);
  if (layout === 'passport' || layout === 'id-with-zone') {
    return signs('ABCDEFGHJKLMNPRSTUVWXYZ', dice.between(1, 2)) + digits(dice.between(6, 7));
  }
  const parts = [
    1,
    dice.between(1940, 2008),
    isFemale ? 7 : 8,
    digits(7),
    dice.between(0, 2),
    digits(2),
  ];
  return parts.join(dice.chance(0.7) ? ' ' : '');
}

function drawSample(dice: Dice, layout: Card['layout']): Sample {
  const sex = dice.pick(['female', 'male'] as const);
  const inCase = (text: string): string => (layout === 'passport' ? text.toUpperCase() : text);
  const share = (least: number, most: number): number => least + (most - least) * dice.next();
  const light = dice.chance(0.25) ? share(0.2, 0.45) : share(0.7, 1);
  return {
    card: {
      layout,
      font: dice.pick(FONT_FAMILIES),
      surname: dice.pick(KINYARWANDA_NAMES[sex]).toUpperCase(),
      givenNames: inCase(dice.pick(GIVEN_NAMES[sex])),
      number: drawNumber(dice, layout, sex === 'female'),
      placeOfIssue: inCase(dice.pick(PLACES)),
      hue: dice.between(0, 359),
    },
    shot: {
      turn: dice.pick([0, 0, 90, 180, 270]) + share(-15, 15),
      size: share(0.5, 1),
      slant: [share(-0.12, 0.12), share(-0.12, 0.12)],
      blur: share(0.4, 1.4),
      light,
      noise: share(2, 6),
      table: dice.between(30, 220),
      quality: dice.between(45, 85),
    },
  };
}

/** The layouts take turns. All else is by chance. */
export function drawDocumentSet(seed: number, count: number): Sample[] {
  const dice = new Dice(seed);
  return Array.from({ length: count }, (_, index) =>
    drawSample(dice, dice.pick(CARD_LAYOUTS, index % CARD_LAYOUTS.length)),
  );
}
