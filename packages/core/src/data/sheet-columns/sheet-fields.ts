import {
  type CategoryDefinition,
  categoryWording,
  type Language,
  LANGUAGES,
  type TenantSettings,
} from '@reunion/contracts';
import { inEveryLanguage } from '@reunion/contracts/labels/built-in';
import { BUILT_IN_LABELS } from '@reunion/contracts/labels/built-in';
import { Office } from '../../model/office.entity.ts';
import type { TenantContext } from '../../platform/context.ts';
import { wordsOf } from '../../platform/spelling.ts';
import { OTHER_PROPERTY_NAMES, OWN_COLUMNS, WHOLE_NAME } from './column-names.ts';

/** What a column of a sheet can be. */
export interface SheetField {
  /** `properties.<key>`, `place.<level>`, or a key of `OWN_COLUMNS`. */
  field: string;
  label: string;
  names: string[];
}

/** What decides, with the categories, which columns a portal's sheets can have. */
export type SheetSettings = TenantSettings & { hasOffices: boolean };

export async function findSheetSettings({ em, tenant }: TenantContext): Promise<SheetSettings> {
  return { ...tenant.settings, hasOffices: (await em.count(Office)) > 0 };
}

/** The categories' properties come first, so a tenant's own "Status" is not taken for the report's. */
export function fieldsOf(
  categories: CategoryDefinition[],
  settings: SheetSettings,
  language: Language,
): SheetField[] {
  // Other programs read a sheet by its headers, so English ones stay as stored, however screens word them.
  const builtIn = language === 'en' ? {} : BUILT_IN_LABELS[language];
  const wording = categoryWording({ ...settings, language }, builtIn);
  const propertiesOf = ({ properties }: CategoryDefinition): SheetField[] =>
    properties.map((property) => ({
      field: `properties.${property.key}`,
      label: wording.label(property),
      names: [property.key, ...inEveryLanguage(property)],
    }));
  const own = Object.entries(OWN_COLUMNS)
    .filter(([field]) => field !== 'office' || settings.hasOffices)
    .map(([field, names]) => ({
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
const withoutHint = (header: string): string => header.replace(/[([].*/s, '');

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
    byName.get(squashed(withoutHint(header)));
}

const WHOLE_NAMES = new Set(WHOLE_NAME.map(squashed));

/** The fields that can take the column under this header, if it holds a whole name. */
function nameFieldsFor(header: string, { properties }: CategoryDefinition): string[] {
  if (!WHOLE_NAMES.has(squashed(withoutHint(header)))) return [];
  return properties
    .filter(({ matching }) => matching === 'name')
    .map(({ key }) => `properties.${key}`);
}

/** The properties of `others` count only for a header that means nothing in the sheet's own category. */
export function headerMatcher(
  settings: SheetSettings,
  own: CategoryDefinition,
  others: CategoryDefinition[] = [],
): (header: string) => string | undefined {
  const [first, second] = [[own], others].map((categories) =>
    matcherOf(fieldsOf(categories, settings, 'en')),
  );
  return (header) => first?.(header) ?? second?.(header) ?? nameFieldsFor(header, own)[0];
}

/**
 * Gives each field to the first column that names it. A whole name is not split, since nothing says
 * which part is the family's: it takes the first name field that no other column has.
 */
export function mapColumns(
  headers: string[],
  match: (header: string) => string | undefined,
  own: CategoryDefinition,
): (string | null)[] {
  const columns = headers.map((header, at) => {
    const [field, names] = [match(header), nameFieldsFor(header, own)];
    const isWholeName = field !== undefined && field === names[0];
    return { at, isWholeName, candidates: isWholeName ? names : [field] };
  });
  const fields: (string | null)[] = headers.map(() => null);
  for (const { at, candidates } of columns.toSorted((a, b) => +a.isWholeName - +b.isWholeName)) {
    fields[at] = candidates.find((field) => field && !fields.includes(field)) ?? null;
  }
  return fields;
}
