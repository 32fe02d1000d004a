import {
  type CategoryDefinition,
  categoryWording,
  type Language,
  LANGUAGES,
  type TenantSettings,
} from '@reunion/contracts';
import { BUILT_IN_LABELS } from '@reunion/contracts/labels/built-in';
import { wordsOf } from '../../platform/spelling.ts';
import { inEveryLanguage, OTHER_PROPERTY_NAMES, OWN_COLUMNS } from './column-names.ts';

/** What a column of a sheet can be. */
export interface SheetField {
  /** `properties.<key>`, `place.<level>`, or a key of `OWN_COLUMNS`. */
  field: string;
  label: string;
  names: string[];
}

/** The categories' properties come first, so a tenant's own "Status" is not taken for the report's. */
export function fieldsOf(
  categories: CategoryDefinition[],
  settings: TenantSettings,
  language: Language,
): SheetField[] {
  const wording = categoryWording({ ...settings, language }, BUILT_IN_LABELS[language]);
  const propertiesOf = ({ properties }: CategoryDefinition): SheetField[] =>
    properties.map((property) => ({
      field: `properties.${property.key}`,
      label: wording.label(property),
      names: [property.key, ...inEveryLanguage(property)],
    }));
  const own = Object.entries(OWN_COLUMNS).map(([field, names]) => ({
    field,
    label: names[LANGUAGES.indexOf(language)] ?? field,
    names: [field, ...names],
  }));
  const levels = settings.placeLevels.map((label, level) => ({
    field: `place.${level}`,
    label: wording.label({ label }),
    names: inEveryLanguage({ label }),
  }));

  const merged = new Map<string, SheetField>();
  for (const one of [...categories.flatMap(propertiesOf), ...own, ...levels]) {
    const first = merged.get(one.field);
    merged.set(one.field, first ? { ...first, names: [...first.names, ...one.names] } : one);
  }
  return [...merged.values()];
}

/** A header that can mean nothing else, for a field whose label could. */
export function exactHeaderOf(field: string): string {
  return field.startsWith('properties.') ? field : `report.${field}`;
}

const squashed = (text: string): string => wordsOf(text).join('');

/** Ignores case, accents, spacing and punctuation, and then also a hint in brackets. */
function matcherOf(fields: SheetField[]): (header: string) => string | undefined {
  const exact = new Map(fields.map(({ field }) => [exactHeaderOf(field), field]));
  const others = fields.map(({ field }) => ({
    field,
    names: OTHER_PROPERTY_NAMES[field.replace('properties.', '')] ?? [],
  }));
  const byName = new Map(
    [...fields, ...others]
      .flatMap(({ field, names }) => names.map((name) => [squashed(name), field] as const))
      .toReversed(),
  );
  byName.delete('');
  return (header) =>
    exact.get(header.trim()) ??
    byName.get(squashed(header)) ??
    byName.get(squashed(header.replace(/[([].*/s, '')));
}

/** The properties of `others` count only for a header that means nothing in the sheet's own category. */
export function headerMatcher(
  settings: TenantSettings,
  own: CategoryDefinition,
  others: CategoryDefinition[] = [],
): (header: string) => string | undefined {
  const [first, second] = [[own], others].map((categories) =>
    matcherOf(fieldsOf(categories, settings, 'en')),
  );
  return (header) => first?.(header) ?? second?.(header);
}
