import {
  audiencesOf,
  isAge,
  isBirthDate,
  issue,
  type PropertyDefinition,
  valueSchemaOf,
  withOptionsOf,
} from '@reunion/contracts';
import { invalidField } from '@reunion/contracts/server';
import type { Category } from '../../model/category.entity.ts';
import { canBeMasked, narrowestOf } from '../../model/mask-identifiers.ts';
import { isStaff, propertiesVisibleTo } from '../../model/report.policy.ts';
import { type TenantScope, todayOf } from '../../platform/context.ts';
import { joinSql, type Sql, sql } from '../../platform/db/sql.ts';
import { compactIdentifier } from '../../platform/spelling.ts';
import { ageCondition, birthCondition } from './age-filters.ts';
import type { FilterIndex } from './filter-index.ts';
import { maskedTerm } from './terms.ts';
import { valueIndex, type Wanted } from './value-index.ts';

const BOOLEANS = new Map([
  ['true', true],
  ['false', false],
]);

function comparison(property: PropertyDefinition, end: string | undefined, value: unknown): Sql {
  if (isAge(property)) return ageCondition(end, value);
  if (isBirthDate(property)) return birthCondition(end, value);

  const { key, type } = property;
  const json = sql`${JSON.stringify(value)}::jsonb`;
  if (end === 'from') return sql`properties -> ${key} >= ${json}`;
  if (end === 'to') return sql`properties -> ${key} <= ${json}`;

  const stored = sql`lower(unaccent(properties ->> ${key}))`;
  if (type === 'text' || type === 'longText')
    return sql`${stored} = lower(unaccent(${String(value)}))`;
  if (type === 'identifier') {
    return sql`regexp_replace(${stored}, '[^[:alnum:]]', '', 'g') = ${compactIdentifier(String(value))}`;
  }
  return sql`properties -> ${key} @> ${json}`;
}

/** Whether a value is in the result would confirm a guess at the number that is masked in it. */
function isUnmasked({ viewer }: TenantScope, property: PropertyDefinition): Sql {
  if (isStaff(viewer) || !canBeMasked(property)) return sql`true`;
  const term = maskedTerm(narrowestOf(audiencesOf(viewer.role)), property.key);
  return sql`not exists (select from search_terms where report_id = id and term = ${term})`;
}

/** The value in its stored form, or what is wrong with the filter. */
function parseFilter(
  scope: TenantScope,
  property: PropertyDefinition,
  end: string | undefined,
  typed: string,
): { value: unknown } | string {
  const { type } = property;
  if (end && type !== 'number' && type !== 'date') return issue('no_range');

  // Reports keep a choice that was removed, and so does the list of labels.
  const everOffered = withOptionsOf(
    property,
    property.optionLabels?.map(({ value }) => value),
  );
  // A range may reach past what a report can hold. Of a multiSelect, one choice is asked for.
  const unbounded = { ...everOffered, min: undefined, max: undefined, whole: false, past: false };
  const schema = valueSchemaOf(
    { ...unbounded, type: type === 'multiSelect' ? 'select' : type },
    { ...scope.tenant.settings, today: todayOf(scope) },
  );
  const { data, error } = schema.safeParse(
    type === 'boolean' ? (BOOLEANS.get(typed) ?? typed) : typed,
  );
  if (error) return error.issues[0]?.message ?? issue('invalid');
  return { value: data };
}

/** One filter, as one category reads it. */
interface Comparison {
  category: Category;
  property: PropertyDefinition;
  end: string | undefined;
  value: unknown;
}

/** A property that the viewer may not see is treated, in every category, as one that it lacks. */
function comparisonsOf(
  scope: TenantScope,
  categories: Category[],
  [name, typed]: [string, string],
): Comparison[] {
  const [key, end] = name.split('.');
  const comparisons: Comparison[] = [];
  let complaint: string | undefined;

  for (const category of categories) {
    const property = propertiesVisibleTo(scope.viewer, category).find((own) => own.key === key);
    if (!property) continue;
    const parsed = parseFilter(scope, property, end, typed);
    if (typeof parsed === 'string') complaint ??= parsed;
    else comparisons.push({ category, property, end, value: parsed.value });
  }
  if (comparisons.length > 0) return comparisons;
  throw invalidField(`properties.${name}`, complaint ?? issue('unknown_property'));
}

function conditionOf(scope: TenantScope, { category, property, end, value }: Comparison): Sql {
  return sql`(category_id = ${category.id} and ${comparison(property, end, value)}
    and ${isUnmasked(scope, property)})`;
}

/** One for each key, so that the two ends of a range are read as one. */
function indexesOf(comparisons: Comparison[]): FilterIndex[] {
  const wanted = [...new Set(comparisons.map(({ property }) => property))].map(
    (property): Wanted => ({
      property,
      values: comparisons.filter((one) => one.property === property),
    }),
  );
  return [...new Set(wanted.map(({ property }) => property.key))].map((key) =>
    valueIndex(wanted.filter(({ property }) => property.key === key)),
  );
}

export function propertyFilters(
  scope: TenantScope,
  categories: Category[],
  properties: Record<string, string>,
): { conditions: Sql[]; indexes: FilterIndex[] } {
  const filters = Object.entries(properties).map((one) => comparisonsOf(scope, categories, one));
  const conditions = filters.map((comparisons) =>
    joinSql(
      comparisons.map((one) => conditionOf(scope, one)),
      ' or ',
    ),
  );
  return { conditions, indexes: indexesOf(filters.flat()) };
}
