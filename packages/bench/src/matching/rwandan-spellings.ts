import type { Dice } from '../dice.ts';
import type { PersonRecord } from './record-set.ts';
import { OTHER_FORMS } from './rwandan-names.ts';
import type { Person } from './rwandan-people.ts';

/** The matcher knows the first six. It must take the rest as typing errors. */
const VARIANTS: [RegExp, string][] = [
  [/r(?=[aeiou])/g, 'l'],
  [/l/g, 'r'],
  [/ki/, 'cyi'],
  [/cy(?=[ie])/i, 'k'],
  [/gi/, 'jyi'],
  [/([nms])(?=[aeiou]$)/, '$1$1'],
  [/iyi/, 'i'],
  [/shy/i, 'sh'],
  [/u/, 'ou'],
  [/^Uw/, 'W'],
  [/^N(?=[dstz])/, ''],
];

export function mistype(dice: Dice, word: string): string {
  const at = dice.between(0, word.length - 2);
  const [before, one, next, after] = [
    word.slice(0, at),
    word.charAt(at),
    word.charAt(at + 1),
    word.slice(at + 2),
  ];
  const stray = dice.pick('aeiounmrstyk'.split(''));
  return before + dice.pick([next, next + one, stray + next, one + stray + next]) + after;
}

function respell(dice: Dice, name: string): string {
  const fitting = VARIANTS.filter(([pattern]) => name.search(pattern) >= 0);
  return fitting.length > 0 ? name.replace(...dice.pick(fitting)) : name;
}

/** `carelessness` scales every slip: a family writes a name better than a stranger who only heard it. */
export function writeNames(
  dice: Dice,
  person: Person,
  carelessness: number,
): Pick<PersonRecord['properties'], 'firstName' | 'lastName'> {
  const slips = (share: number): boolean => dice.chance(share * carelessness);
  let { kinyarwandaName: own, givenName: given } = person;

  if (slips(0.3)) own = respell(dice, own);
  if (slips(0.1)) own = mistype(dice, own);
  if (slips(0.15)) given = given.replaceAll(/\S+/g, (word) => OTHER_FORMS.get(word) ?? word);
  if (slips(0.3))
    given = dice.pick([given.replace(/^Jean /, 'J. '), given.replace(/^(Jean|Marie) /, '')]);
  if (slips(0.1)) given = mistype(dice, given);
  if (dice.chance(0.5)) given = given.normalize('NFD').replaceAll(/\p{M}/gu, '');
  if (dice.chance(0.4)) own = own.toUpperCase();

  if (slips(0.12)) return { firstName: dice.pick([own, given]) };
  if (dice.chance(0.1)) return { lastName: `${own} ${given}` };
  return dice.chance(0.35)
    ? { firstName: own, lastName: given }
    : { firstName: given, lastName: own };
}
