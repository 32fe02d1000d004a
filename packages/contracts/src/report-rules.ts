import type { CategoryDefinition, Direction, PropertyDefinition } from './categories.ts';
import { pastDateSchema } from './fields.ts';
import { issue } from './messages.ts';
import { phoneSchema } from './phone.ts';
import { withOptionsOf } from './property-traits.ts';
import {
  isBlank,
  type Locality,
  type Properties,
  type PropertyValue,
  valueSchemaOf,
} from './property-values.ts';
import { type NewReport, newReportSchema } from './report-input.ts';
import { type Contact } from './reports.ts';
import { z } from './zod.ts';

export interface ReportRules extends Locality {
  category: CategoryDefinition;
  direction: Direction;
  /** Staff may leave out the photo and the place. */
  byStaff: boolean;
  /** A guest needs a phone or an e-mail, and very little else for a document that they found. */
  byGuest?: boolean;
}

/** The fields that a request sets. Those that it leaves out are not checked. */
export interface ReportFields {
  occurredOn?: string;
  place?: string[];
  properties?: Record<string, unknown>;
  contact?: Partial<Contact>;
  photoCount?: number;
}

export interface CheckedFields extends Omit<ReportFields, 'properties' | 'photoCount'> {
  /** The stored values with the changes applied. */
  properties: Properties;
}

/** Packed issues by field, with dots for nesting. */
export type FieldIssues = Map<string, string>;

function check<Value>(
  issues: FieldIssues,
  field: string,
  schema: z.ZodType<Value>,
  value: unknown,
): Value | undefined {
  const result = schema.safeParse(value);
  if (!result.success) issues.set(field, result.error.issues[0]?.message ?? issue('invalid'));
  return result.data;
}

/** Whoever picks up a card does its owner a favour. Staff fill in the rest when they review it. */
export function isFoundByGuest({ byGuest = false, category, direction }: ReportRules): boolean {
  return byGuest && category.subject === 'document' && direction === 'found';
}

function changes(given: unknown, stored: PropertyValue | undefined): boolean {
  return stored === undefined ? !isBlank(given) : JSON.stringify(given) !== JSON.stringify(stored);
}

function checkProperties(
  issues: FieldIssues,
  rules: ReportRules,
  { properties: given = {}, photoCount }: ReportFields,
  stored: Properties | undefined,
): Properties {
  const { category, direction } = rules;
  const properties = { ...stored };
  // In an edit only the values that change count, so a newer rule never blocks an old report.
  const touched = category.properties.filter(
    ({ key }) => !stored || (key in given && changes(given[key], stored[key])),
  );

  for (const key of Object.keys(given)) {
    if (!category.properties.some((definition) => definition.key === key)) {
      issues.set(`properties.${key}`, issue('unknown_field'));
    }
  }
  for (const definition of touched) {
    const { key } = definition;
    if (isBlank(given[key])) {
      if (needsProperty(rules, definition)) issues.set(`properties.${key}`, issue('required'));
      delete properties[key];
    } else {
      const schema = valueSchemaOf(withOptionsOf(definition, stored?.[key]), rules);
      const value = check(issues, `properties.${key}`, schema, given[key]);
      if (value !== undefined) properties[key] = value;
    }
  }

  const names = category.properties.filter(({ matching }) => matching === 'name');
  const touchedName = names.find((name) => touched.includes(name));
  const named = names.some(({ key }) => key in properties || !isBlank(given[key]));
  if (touchedName && !named && isFoundByGuest(rules)) {
    if (photoCount === 0) issues.set(`properties.${touchedName.key}`, issue('photo_or_name'));
  } else if (touchedName && !named && category.nameRequired.includes(direction)) {
    issues.set(`properties.${touchedName.key}`, issue('name_required'));
  }
  return properties;
}

function checkPlace(issues: FieldIssues, rules: ReportRules, given: string[]): string[] {
  const { category, direction, placeLevels, byStaff } = rules;
  const place = given.slice(0, given.findLastIndex((name) => name !== '') + 1);
  const complete = placeLevels.every((_, level) => place[level]);

  if (place.length > placeLevels.length) {
    issues.set('place', issue('too_many', { max: placeLevels.length }));
  } else if (isFoundByGuest(rules)) {
    if (place.length === 0 && placeLevels.length > 0) issues.set('place', issue('place_required'));
  } else if (!complete && !byStaff && category.fullPlaceRequired.includes(direction)) {
    issues.set('place', issue('place_incomplete'));
  }
  return place;
}

function checkContact(
  issues: FieldIssues,
  rules: ReportRules,
  contact: Partial<Contact>,
): Partial<Contact> {
  const checked = { ...contact };
  for (const part of ['phone', 'otherPhone'] as const) {
    if (!contact[part]) continue;
    checked[part] =
      check(issues, `contact.${part}`, phoneSchema(rules.country), contact[part]) ?? '';
  }
  return checked;
}

/**
 * Checks fields against their category and tenant, and gives them as they are to be stored.
 * `stored` holds the report's present properties in an edit, and is left out for a new report.
 */
export function applyReportRules(
  rules: ReportRules,
  fields: ReportFields,
  stored?: Properties,
): { checked: CheckedFields; issues: FieldIssues } {
  const issues: FieldIssues = new Map();
  const checked: CheckedFields = {
    properties: checkProperties(issues, rules, fields, stored),
  };
  if (fields.occurredOn !== undefined) {
    checked.occurredOn = check(
      issues,
      'occurredOn',
      pastDateSchema(rules.today),
      fields.occurredOn,
    );
  }
  if (fields.place) checked.place = checkPlace(issues, rules, fields.place);
  if (fields.contact) checked.contact = checkContact(issues, rules, fields.contact);
  if (rules.byGuest && !fields.contact?.phone && !fields.contact?.email) {
    issues.set('contact.phone', issue('contact_required'));
  }
  if (fields.photoCount === 0 && needsPhoto(rules)) issues.set('photos', issue('photo_required'));
  return { checked, issues };
}

export function needsProperty(rules: ReportRules, definition: PropertyDefinition): boolean {
  const isExempt = isFoundByGuest(rules) || (rules.byStaff && definition.staffExempt);
  return definition.required.includes(rules.direction) && !isExempt;
}

export function needsPhoto(rules: ReportRules): boolean {
  const { category, direction, byStaff } = rules;
  return !byStaff && !isFoundByGuest(rules) && category.photoRequired.includes(direction);
}

/** What a form checks: the server's own schema and rules, with every complaint at once. */
export function reportFormSchema(
  rules: ReportRules,
): z.ZodType<NewReport, z.input<typeof newReportSchema>> {
  return newReportSchema.superRefine(
    (report, ctx) => {
      for (const [field, message] of applyReportRules(rules, report).issues) {
        ctx.addIssue({ code: 'custom', path: field.split('.'), message });
      }
    },
    { when: () => true },
  );
}
