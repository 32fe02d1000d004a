import {
  type Audience,
  AUDIENCES,
  type CategoryDefinition,
  hasOptions,
  isIdentifier,
  nationalFormOf,
  optionLabelOf,
  type PropertyDefinition,
} from '@reunion/contracts';
import {
  type Maskable,
  maskIdentifiers,
  narrowestOf,
  strayIdentifiersOf,
  type Texts,
} from '../../model/mask-identifiers.ts';
import type { Report } from '../../model/report.entity.ts';
import { isFoundPerson } from '../../model/report.policy.ts';
import { fold, lookalikesAsDigits } from '../../platform/spelling.ts';
import { canBeLookedUp, type Span, spanOf } from './identifiers.ts';
import {
  beginningsOf,
  compactOf,
  endingsOf,
  isUnspaced,
  plainWordsOf,
  searchWordsOf,
  shorten,
  wordTerm,
} from './words.ts';

/** Raise it with any change to the terms that a report gets. Workers then write them all anew. */
export const TERM_FORMAT = 8;

/** Sorts after every letter. */
export const LAST_CHARACTER = '\u{10FFFF}';

/** As in Jean de Dieu. */
const MAX_NAME_PARTS = 3;

export type DeskValues = Pick<Report, 'contact' | 'keptAt'>;
export type Searchable = Maskable &
  DeskValues &
  Pick<Report, 'reference' | 'direction'> & { category: CategoryDefinition };

/**
 * Who may read a level of a found person's place is a setting. So its words name the level, and
 * each search asks the setting.
 */
export type TermAudience = Audience | `level${number}`;
export const levelAudience = (level: number): TermAudience => `level${level}`;

/** These stand where a property's key would. No key begins with a sign. */
export const DESK_SOURCE = '+';
export const placeSource = (level: number): string => `@${level}`;

export interface Term {
  /** A word's sound, or one of the marked terms below. No word begins with their marks. */
  term: string;
  /** The word as it was written, folded. Empty for all that is not a word of the text. */
  spelling: string;
  audience: TermAudience;
  /** The key of the property that it comes from, or one of the sources above. */
  property?: string;
}

/** A reference, or an identifier for those who may see it. */
export const codeTerm = (compact: string): string => `#${compact}`;
/** An identifier for those who may not see it. Only a whole number is ever compared with it. */
export const lookupTerm = (compact: string): string => `=${lookalikesAsDigits(compact)}`;
export const placeTerm = (level: number, name: string): string =>
  `@${level}/${shorten(fold(name))}`;
/** A word in the name of a place. It is kept apart, or every initial and typing error would find one. */
export const placeWordTerm = (word: string): string => `^${wordTerm(word)}`;
export const initialsTerm = (initials: string): string => `.${initials}`;
/** Says that a property's value is masked for an audience, so that no filter of theirs compares it. */
export const maskedTerm = (audience: Audience, key: string): string => `*${audience}/${key}`;

/** Not one of the marked terms above, nor a value's, which begins with `%`. */
export const isWord = (term: string): boolean => !/^[#=@^.*%]/.test(term);

/** What others may write as one word. */
export function joinsOf(words: string[]): Span[] {
  return words.flatMap((_, first) =>
    words
      .slice(first + 1, first + MAX_NAME_PARTS)
      .map((_next, offset) => spanOf(words, first, first + offset + 1)),
  );
}

/** With a vowel they could be a word: a bag is not Bizimana Aimé Gaston. */
export function canBeInitials(text: string): boolean {
  return /^[b-df-hj-np-tv-xz]{2,3}$/.test(text);
}

function initialsTerms(name: string, audience: Audience): Term[] {
  return joinsOf(plainWordsOf(name).map((word) => word.charAt(0)))
    .filter(({ text }) => canBeInitials(text))
    .map(({ text }) => ({ term: initialsTerm(text), spelling: '', audience }));
}

export function placeWordTerms(name: string): string[] {
  const words = plainWordsOf(name).map(shorten);
  // An unspaced name ends in its kind of place, which people leave out: 東京 for 東京都.
  const short = words.flatMap((word) => beginningsOf(word).slice(1));
  const joins = joinsOf(words).map(({ text }) => text);
  return [...new Set([...words, ...joins, ...short].map(placeWordTerm))];
}

function codeTerms(text: string, audience: Audience): Term[] {
  const compact = compactOf(text);
  return [...new Set([compact, lookalikesAsDigits(compact)])].map((form) => ({
    term: codeTerm(form),
    spelling: '',
    audience,
  }));
}

/** It is sought with or without its country's code, and with or without spaces. */
function phoneTerms(phone: string, audience: Audience): Term[] {
  return [phone, nationalFormOf(phone)].flatMap((form) => codeTerms(form, audience));
}

function textTerms(text: string, audience: Audience, isName = false): Term[] {
  // A name may be written with a space where another has none. Other text only has compounds.
  const phrases = isName ? [text] : text.split(/\s/).filter((part) => /[^a-z\d]/i.test(part));
  const joins = phrases.flatMap((phrase) => joinsOf(searchWordsOf(phrase)));
  const words = searchWordsOf(text);
  const slips = words.filter((word) => lookalikesAsDigits(word) !== word).map(lookalikesAsDigits);
  const endings = isUnspaced(words.join('')) ? plainWordsOf(text).flatMap(endingsOf) : [];
  const variants = [...joins.map((join) => join.text), ...slips, ...endings];
  return [
    ...words.map((word) => ({ term: wordTerm(word), spelling: word, audience })),
    ...variants.map((variant) => ({ term: wordTerm(variant), spelling: '', audience })),
  ];
}

function distinct(terms: Term[]): Term[] {
  return [...new Map(terms.map((one) => [`${one.term} ${one.spelling}`, one])).values()];
}

/** Whom to call, and where it is kept. Only staff search these. */
export function deskTermsOf({ contact, keptAt }: DeskValues): Term[] {
  const { name = '', phone, otherPhone, email } = contact ?? {};
  return distinct([
    ...[name, keptAt].flatMap((text) => textTerms(text, 'staff', true)),
    ...[phone, otherPhone].flatMap((number) => (number ? phoneTerms(number, 'staff') : [])),
    ...(email ? codeTerms(email, 'staff') : []),
  ]).map((term) => ({ property: DESK_SOURCE, ...term }));
}

/** An option is found by what it is called now, in any language. */
function namesOfOption(property: PropertyDefinition, value: string): string[] {
  const { label, translations = {} } = optionLabelOf(property, value);
  return [label, ...Object.values(translations)];
}

function propertyTerms(report: Searchable, texts: Texts, property: PropertyDefinition): Term[] {
  const { key, searchable, visibility: audience, matching } = property;
  const value = texts.properties[key];
  if (!searchable || value === undefined || typeof value === 'boolean') return [];

  if (property.type === 'phone') return phoneTerms(String(value), audience);

  const values = [value].flat().map(String);
  const text = values
    .flatMap((one) => (hasOptions(property.type) ? namesOfOption(property, one) : one))
    .join(' ');
  if (!isIdentifier(property)) {
    const isName = matching === 'name';
    const initials =
      isName && report.category.subject !== 'item' ? initialsTerms(text, audience) : [];
    return [...textTerms(text, audience, isName), ...initials];
  }

  const compact = compactOf(text);
  const terms = codeTerms(text, audience);
  // A number that found a person would put a name to someone who has not given one.
  if (report.category.subject !== 'person' && canBeLookedUp(compact)) {
    terms.push({ term: lookupTerm(compact), spelling: '', audience: 'public' });
  }
  return terms;
}

/** A number that is masked in a text still finds its report when it is typed whole. */
function strayLookupTerms(report: Searchable): string[] {
  if (report.category.subject === 'person') return [];
  return strayIdentifiersOf(report, 'public').map(compactOf).filter(canBeLookedUp).map(lookupTerm);
}

function termsOfPlaceWords(report: Searchable, { place }: Texts): Term[] {
  return place.flatMap((name, level) => {
    const audience = isFoundPerson(report) ? levelAudience(level) : 'public';
    const property = placeSource(level);
    return placeWordTerms(name).map((term) => ({ term, spelling: '', audience, property }));
  });
}

/** Who may filter on a level of a place is decided by the filter, from the tenant's settings. */
function termsOfTexts(report: Searchable, texts: Texts): Term[] {
  const marked = [
    ...strayLookupTerms(report),
    ...texts.place.flatMap((name, level) =>
      name === report.place[level] ? placeTerm(level, name) : [],
    ),
  ];
  return [
    ...marked.map((term): Term => ({ term, spelling: '', audience: 'public' })),
    ...codeTerms(report.reference, 'public'),
    ...termsOfPlaceWords(report, texts),
    ...textTerms(texts.comment, 'public'),
    ...report.category.properties.flatMap((property) =>
      propertyTerms(report, texts, property).map((term) => ({ property: property.key, ...term })),
    ),
  ];
}

function maskedTerms(report: Searchable, texts: Texts, audience: Audience): Term[] {
  return Object.keys(report.properties)
    .filter((key) => texts.properties[key] !== report.properties[key])
    .map((key) => ({ term: maskedTerm(audience, key), spelling: '', audience: 'staff' }));
}

/** For a term that only `reader` and those above read unmasked. */
function narrowTo(reader: Audience, audience: TermAudience): TermAudience {
  if (reader === 'public') return audience;
  return narrowestOf([AUDIENCES.find((one) => one === audience) ?? 'staff', reader]);
}

/** Each term goes to the widest audience that reads it unmasked. */
export function termsOf(report: Searchable): Term[] {
  const terms = new Map<string, Term>();
  for (const reader of AUDIENCES) {
    const texts = maskIdentifiers(report, reader);
    for (const one of [...termsOfTexts(report, texts), ...maskedTerms(report, texts, reader)]) {
      const { property, term, spelling } = one;
      const key = `${property} ${term} ${spelling}`;
      const audience = narrowTo(reader, one.audience);
      if (!terms.has(key)) terms.set(key, { term, spelling, audience, property });
    }
    if (texts === report) break;
  }
  return [...terms.values(), ...deskTermsOf(report)];
}
