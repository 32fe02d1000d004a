import { holderPartOf, lookalikesAsDigits } from '../../platform/spelling.ts';
import { birthYearsOf } from './compare/births.ts';
import type { Attribute, Profile } from './profile.ts';

export const EVERY_REPORT = 'report';

export const nameTerm = (sound: string): string => `name ${sound}`;
export const wordTerm = (word: string): string => `word ${word}`;
export const placeTerm = (level: number, name: string): string => `place ${level} ${name}`;
export const periodTerm = ({ occurredOn }: Profile): string => `month ${occurredOn.slice(0, 7)}`;
export const attributeTerm = ({ definition }: Attribute, value: string): string =>
  `attribute ${definition.key} ${value}`;

const AGE_GROUP_YEARS = 6;
const MOST_AGE_GROUPS = 14;
const MOST_WORDS_PAIRED = 6;
const MOST_WORDS_SOUGHT = 16;

function pairsOf(words: string[]): string[] {
  const sorted = words.slice(0, MOST_WORDS_PAIRED).toSorted();
  return sorted.flatMap((word, index) => sorted.slice(index + 1).map((next) => `${word} ${next}`));
}

function crossed(some: string[], others: string[]): string[] {
  return some.flatMap((one) => others.map((other) => `${one} & ${other}`));
}

function placeTerms({ place }: Profile): string[] {
  return place.flatMap((name, level) => (name ? [placeTerm(level, name)] : []));
}

/**
 * The groups overlap, so two people who were born up to three years apart share one. A range is in
 * each group that it touches, counted from its young end.
 */
function ageGroups(profile: Profile): string[] {
  const born = birthYearsOf(profile);
  if (!born) return [];
  const groupOf = (year: number): number => Math.floor(year / (AGE_GROUP_YEARS / 2));
  const [first, last] = [groupOf(born.middle - born.slack), groupOf(born.middle + born.slack) + 1];
  const length = Math.min(last - first + 1, MOST_AGE_GROUPS);
  return Array.from({ length }, (_, index) => `born ${last - length + 1 + index}`);
}

function wordsOfThing({ subject, title, attributes }: Profile): string[] {
  if (subject !== 'item') return [];
  return [...new Set([...title, ...attributes.flatMap(({ values }) => values)])];
}

export function identifierTerms({ identifiers }: Profile): string[] {
  return identifiers.map(({ value }) => `identifier ${value}`);
}

/** The terms whose frequency weighs in a comparison. */
export function countedTerms(profile: Profile): string[] {
  const { names, title, description, attributes } = profile;
  return [
    EVERY_REPORT,
    ...names.map(({ sound }) => nameTerm(sound)),
    ...[...title, ...wordsOfThing(profile), ...description].map(wordTerm),
    ...placeTerms(profile),
    ...(profile.subject === 'item' ? [periodTerm(profile)] : []),
    ...attributes.flatMap((one) => one.values.map((value) => attributeTerm(one, value))),
  ];
}

/**
 * Two reports are compared only if they share one of these. Only so many reports are read for each
 * term, so a common name is also joined with a second name, a place and an age, which makes it rare.
 */
export function soughtTerms(profile: Profile): string[] {
  const { subject, names, identifiers, birthDate, description, occurredOn } = profile;
  const sounds = names.map(({ sound }) => sound).filter((sound) => sound.length > 1);
  const words = wordsOfThing(profile);
  const leads = [...sounds.map(nameTerm), ...profile.title.slice(0, 4).map(wordTerm)];
  const places = placeTerms(profile);
  // In Rwanda these are the district, and the finest level that is known.
  const areas = [...places.slice(0, 3).slice(-1), ...places.slice(3).slice(-1)];
  const ages = ageGroups(profile);
  const holders = identifiers.flatMap(({ value }) => holderPartOf(value) ?? []);
  const details = subject === 'item' || names.length === 0 ? description : [];
  const long = [...sounds, ...profile.title].filter((word) => word.length > 3);

  return [
    ...new Set([
      ...identifierTerms(profile),
      ...identifiers.map(({ value }) => `identifier ${lookalikesAsDigits(value)}`),
      ...holders.map((holder) => `holder ${holder}`),
      ...(birthDate ? [`birth date ${birthDate}`] : []),
      ...leads,
      ...[...words, ...details].slice(0, MOST_WORDS_SOUGHT).map(wordTerm),
      // A typing error leaves one end of a word whole.
      ...long.flatMap((word) => [`starts ${word.slice(0, 4)}`, `ends ${word.slice(-4)}`]),
      ...pairsOf([...sounds, ...words]).map((pair) => `both ${pair}`),
      ...pairsOf(sounds.map((sound) => sound.slice(0, 3))).map((pair) => `both start ${pair}`),
      ...crossed(leads, [...areas, ...(subject === 'item' ? [occurredOn.slice(0, 7)] : ages)]),
      ...crossed(areas, ages),
      ...places.slice(-1),
    ]),
  ];
}
