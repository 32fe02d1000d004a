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
import { compactIdentifier, fold, soundOf, wordsOf } from '../../platform/spelling.ts';
import { canBeLookedUp, type Span, spanOf } from './identifiers.ts';

/** Raise it with any change to the terms that a report gets. Workers then write them all anew. */
export const TERM_FORMAT = 5;

/** Sorts after every letter. */
export const LAST_CHARACTER = '\u{10FFFF}';

const MAX_WORD_LENGTH = 64;
/** As in Jean de Dieu. */
const MAX_NAME_PARTS = 3;

export type Searchable = Maskable & Pick<Report, 'reference'> & { category: CategoryDefinition };

export interface Term {
  /** A word's sound, or one of the marked terms below. No word begins with their marks. */
  term: string;
  /** The word as it was written, folded. Empty for all that is not a word of the text. */
  spelling: string;
  audience: Audience;
  /** The key of the property that it comes from. */
  property?: string;
}

/** A reference, or an identifier for those who may see it. */
export const codeTerm = (compact: string): string => `#${compact}`;
/** An identifier for those who may not see it. Only a whole number is ever compared with it. */
export const lookupTerm = (compact: string): string => `=${compact}`;
export const placeTerm = (level: number, name: string): string =>
  `@${level}/${shorten(fold(name))}`;
/** Says that a property's value is masked for an audience, so that no filter of theirs compares it. */
export const maskedTerm = (audience: Audience, key: string): string => `*${audience}/${key}`;

/** Not one of the marked terms above, nor a value's, which begins with `%`. */
export const isWord = (term: string): boolean => !/^[#=@*%]/.test(term);

/** An index entry has a largest size. */
function shorten(text: string): string {
  if (text.length <= MAX_WORD_LENGTH) return text;
  return Array.from(text).slice(0, MAX_WORD_LENGTH).join('');
}

/** A text of nothing but signs, such as an emoji, is one word, with a mark of its own. */
export function searchWordsOf(text: string): string[] {
  const words = wordsOf(text);
  return (words.length > 0 || text === '' ? words : [`!${fold(text)}`]).map(shorten);
}

/** What others may write as one word. */
export function joinsOf(words: string[]): Span[] {
  return words.flatMap((_, first) =>
    words
      .slice(first + 1, first + MAX_NAME_PARTS)
      .map((_next, offset) => spanOf(words, first, first + offset + 1)),
  );
}

function textTerms(text: string, audience: Audience, isName = false): Term[] {
  // A name may be written with a space where another has none. Other text only has compounds.
  const phrases = isName ? [text] : text.split(/\s/).filter((part) => /[^a-z\d]/i.test(part));
  const joins = phrases.flatMap((phrase) => joinsOf(searchWordsOf(phrase)));
  return [
    ...searchWordsOf(text).map((word) => ({ term: soundOf(word), spelling: word, audience })),
    ...joins.map((join) => ({ term: soundOf(join.text), spelling: '', audience })),
  ];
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

  if (property.type === 'phone') {
    // It is sought with or without its country's code, and with or without spaces.
    const forms = [String(value), nationalFormOf(String(value))].map(compactIdentifier);
    return forms.map((form) => ({ term: codeTerm(form), spelling: '', audience }));
  }

  const values = [value].flat().map(String);
  const text = values
    .flatMap((one) => (hasOptions(property.type) ? namesOfOption(property, one) : one))
    .join(' ');
  if (!isIdentifier(property)) return textTerms(text, audience, matching === 'name');

  const compact = shorten(compactIdentifier(text));
  const terms: Term[] = [{ term: codeTerm(compact), spelling: '', audience }];
  // A number that found a person would put a name to someone who has not given one.
  if (report.category.subject !== 'person' && canBeLookedUp(compact)) {
    terms.push({ term: lookupTerm(compact), spelling: '', audience: 'public' });
  }
  return terms;
}

/** A number that is masked in a text still finds its report when it is typed whole. */
function strayLookupTerms(report: Searchable): string[] {
  if (report.category.subject === 'person') return [];
  return strayIdentifiersOf(report, 'public')
    .map(compactIdentifier)
    .filter(canBeLookedUp)
    .map(lookupTerm);
}

/** Who may filter on a level of a place is decided by the filter, from the tenant's settings. */
function termsOfTexts(report: Searchable, texts: Texts): Term[] {
  const marked = [
    codeTerm(compactIdentifier(report.reference)),
    ...strayLookupTerms(report),
    ...texts.place.flatMap((name, level) =>
      name === report.place[level] ? placeTerm(level, name) : [],
    ),
  ];
  return [
    ...marked.map((term): Term => ({ term, spelling: '', audience: 'public' })),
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

/** Each term goes to the widest audience that reads it unmasked. */
export function termsOf(report: Searchable): Term[] {
  const terms = new Map<string, Term>();
  for (const reader of AUDIENCES) {
    const texts = maskIdentifiers(report, reader);
    for (const one of [...termsOfTexts(report, texts), ...maskedTerms(report, texts, reader)]) {
      const { property, term, spelling } = one;
      const key = `${property} ${term} ${spelling}`;
      const audience = narrowestOf([one.audience, reader]);
      if (!terms.has(key)) terms.set(key, { term, spelling, audience, property });
    }
    if (texts === report) break;
  }
  return [...terms.values()];
}
