import {
  checkPerson,
  type FieldIssues,
  issue,
  MAX_PHOTOS_PER_REPORT,
  usualOutcome,
} from '@reunion/contracts';
import { inEveryLanguage } from '@reunion/contracts/labels/built-in';
import type { Cell } from '@reunion/plugin-sdk/server';
import type { Category } from '../../../model/category.entity.ts';
import { OUTCOMES_OF_PEOPLE } from '../../../model/lifecycle.ts';
import type { TenantScope } from '../../../platform/context.ts';
import { isEmpty } from '../../../platform/sheets/read-sheets.ts';
import { fold } from '../../../platform/spelling.ts';
import { completePlace, readPlace } from '../../sheet-columns/place-text.ts';
import { checkDraft, type Draft } from '../draft.ts';
import type { Plan } from '../import-plan.ts';
import { type CellRules, cellText, type Kind, readCell } from './read-cell.ts';
import { type Choices, readChoice } from './read-choice.ts';
import { NUMERIC_DATE } from './read-date.ts';
import { splitPhones } from './read-phones.ts';
import { Refusal } from './refusal.ts';
import { AUDIENCES, DIRECTIONS, OUTCOMES, STATUSES } from './standing-names.ts';

const REFERENCE = /^[A-Za-z\d][A-Za-z\d./-]{0,23}$/;
const TOTAL = /^((grand|sub|sous)[ -]?)?(totals?|totaux|igiteranyo)( g[eé]n[eé]ral)?\s*:?$/i;

/** The mapped columns by their fields. */
type Columns = Map<string, { at: number; rules: CellRules }>;

const columnsByPlan = new WeakMap<Plan, Columns>();

function columnsOf({ tenant: { settings } }: TenantScope, plan: Plan): Columns {
  const { job, today } = plan;
  const columns =
    columnsByPlan.get(plan) ??
    new Map(
      job.columns.flatMap(({ field, habits }, at) =>
        field ? [[field, { at, rules: { habits, options: job.options, settings, today } }]] : [],
      ),
    );
  columnsByPlan.set(plan, columns);
  return columns;
}

/** One row's cells by their fields. What cannot be read goes to `issues`, and counts as empty. */
class Row {
  readonly issues: FieldIssues = new Map();

  constructor(
    readonly plan: Plan,
    readonly columns: Columns,
    private readonly cells: Cell[],
  ) {}

  value(field: string, kind: Kind): unknown {
    const column = this.columns.get(field);
    const cell = column && this.cells[column.at];
    if (!column || cell === undefined || isEmpty(cell)) return undefined;
    const value = this.unlessRefused(field, readCell(cell, kind, column.rules));
    return value === '' ? undefined : value;
  }

  text(field: string): string {
    const value = this.value(field, { type: 'text' });
    return typeof value === 'string' ? value.trim() : '';
  }

  choice<Value extends string>(field: string, choices: Choices<Value>): Value | undefined {
    const text = this.text(field);
    return text ? this.unlessRefused(field, readChoice(text, choices)) : undefined;
  }

  private unlessRefused<Value>(field: string, read: Value | Refusal): Value | undefined {
    if (!(read instanceof Refusal)) return read;
    this.issues.set(field, read.issue);
    return undefined;
  }
}

function categoryOf(row: Row): Category | undefined {
  const { job, categories } = row.plan;
  const text = row.text('category');
  if (!text) return job.category;
  const keyed = categories.find(({ key }) => key === text);
  if (keyed) return keyed;
  const wanted = fold(text);
  const isNamed = ({ key, name, translations }: Category): boolean =>
    [key, ...inEveryLanguage({ label: name, translations })].some((one) => fold(one) === wanted);
  return categories.find(isNamed);
}

/** A closed one too, since a row that is here already may name it. */
function officeIdOf(row: Row): string | null {
  const text = row.text('office');
  if (!text) return null;
  const { offices } = row.plan;
  const wanted = fold(text);
  const office =
    offices.find(({ name }) => name === text) ?? offices.find(({ name }) => fold(name) === wanted);
  if (!office) row.issues.set('office', issue('unknown_office'));
  return office?.id ?? null;
}

function propertiesOf(row: Row, category: Category): Record<string, unknown> {
  const properties: Record<string, unknown> = {};
  for (const field of row.columns.keys()) {
    if (!field.startsWith('properties.')) continue;
    const key = field.slice('properties.'.length);
    const definition = category.properties.find((property) => property.key === key);
    const value = row.value(field, definition ?? { type: 'text' });
    if (value !== undefined) properties[key] = value;
    if (definition?.type === 'phone' && typeof value === 'string' && splitPhones(value).length > 1)
      row.issues.set(field, issue('too_many_phones', { max: 1 }));
  }
  return properties;
}

function placeOf(row: Row, levelCount: number): readonly string[] {
  const { gazetteer } = row.plan;
  const named = Array.from({ length: levelCount }, (_, level) => row.text(`place.${level}`));
  const levels = named.slice(0, named.findLastIndex(Boolean) + 1);
  const text = row.text('place');
  if (!text || levels.length > 0) return completePlace([...levels, text], gazetteer);

  const [place = [], other] = readPlace(text, gazetteer);
  if (other) row.issues.set('place', issue('place_ambiguous', { example: place.join(' / ') }));
  return place.slice(0, place.findLastIndex(Boolean) + 1);
}

function phonesOf(row: Row): string[] {
  const phones = ['contact.phone', 'contact.otherPhone'].map((field) => {
    const text = row.value(field, { type: 'phone' });
    return typeof text === 'string' ? splitPhones(text) : [];
  });
  const [first = [], second = []] = phones;
  if (first.length + second.length > 2) {
    const field = first.length > 1 ? 'contact.phone' : 'contact.otherPhone';
    row.issues.set(field, issue('too_many_phones', { max: 2 }));
  }
  return [...first, ...second];
}

function contactOf(row: Row): object | undefined {
  const [phone, otherPhone] = phonesOf(row);
  const parts = Object.entries({
    name: row.value('contact.name', { type: 'text' }),
    email: row.value('contact.email', { type: 'email' }),
    phone,
    otherPhone,
    showEmail: row.value('contact.showEmail', { type: 'boolean' }),
  }).filter(([, value]) => value !== undefined);
  return parts.length > 0 ? Object.fromEntries(parts) : undefined;
}

function photosOf(row: Row): string[] {
  const { photos } = row.plan;
  const text = photos ? row.text('photos') : '';
  const names = (photos?.find(text) ? [text] : text.split(/[,;|\n]/))
    .map((name) => name.trim())
    .filter(Boolean);
  const missing = names.find((name) => !photos?.find(name));
  if (missing) row.issues.set('photos', issue('photo_not_in_zip', { name: missing }));
  if (names.length > MAX_PHOTOS_PER_REPORT)
    row.issues.set('photos', issue('too_many', { max: MAX_PHOTOS_PER_REPORT }));
  return names;
}

function standingOf(row: Row, category: Category): Pick<Draft, 'status' | 'outcome' | 'reference'> {
  const outcome = row.choice('outcome', OUTCOMES);
  const status = row.choice('status', STATUSES) ?? (outcome ? 'resolved' : 'open');
  if (outcome && status !== 'resolved') row.issues.set('outcome', issue('outcome_needs_resolved'));
  if (outcome && OUTCOMES_OF_PEOPLE.includes(outcome) && category.subject !== 'person')
    row.issues.set('outcome', issue('people_only'));
  const reference = row.text('reference');
  if (reference && !REFERENCE.test(reference))
    row.issues.set('reference', issue('reference_invalid'));
  return {
    status,
    outcome: status === 'resolved' ? (outcome ?? usualOutcome(category)) : null,
    reference: reference || null,
  };
}

/** "Total", with nothing after it but sums. A gas bottle of that brand has a date or a place too. */
function isTotal(cells: Cell[]): boolean {
  const at = cells.findIndex((cell) => !isEmpty(cell));
  const isSum = (cell: Cell): boolean =>
    /^[\d\s.,]*$/.test(cellText(cell)) && !NUMERIC_DATE.test(cellText(cell));
  return TOTAL.test(cellText(cells[at]).trim()) && cells.slice(at + 1).every(isSum);
}

export function hasDateColumn({ job }: Pick<Plan, 'job'>): boolean {
  return job.columns.some(({ field }) => field === 'occurredOn');
}

export function readRow(scope: TenantScope, plan: Plan, cells: Cell[]): Draft | FieldIssues {
  const { job, today } = plan;
  // Its cells may all have slipped sideways, so nothing that is said of them would help.
  if (cells.length > job.columns.length) return new Map([['', issue('too_many_cells')]]);
  if (isTotal(cells)) return new Map([['', issue('total_row')]]);

  const row = new Row(plan, columnsOf(scope, plan), cells);
  const category = categoryOf(row);
  if (!category) return new Map([['category', issue('unknown_category')]]);

  const kind = { category, direction: row.choice('direction', DIRECTIONS) ?? job.direction };
  const more = { photos: photosOf(row), officeId: officeIdOf(row), ...standingOf(row, category) };
  const given = {
    occurredOn: hasDateColumn(plan) ? row.value('occurredOn', { type: 'date', past: true }) : today,
    place: placeOf(row, scope.tenant.settings.placeLevels.length),
    comment: row.text('comment'),
    keptAt: row.text('keptAt'),
    properties: propertiesOf(row, category),
    contact: contactOf(row),
    audience: row.choice('audience', AUDIENCES),
  };
  const draft = checkDraft(scope, plan, kind, given, row.issues);
  if (!draft) return row.issues;

  checkPerson(row.issues, { category, today }, { ...draft, photoCount: more.photos.length });
  return row.issues.size === 0 ? Object.assign(draft, more) : row.issues;
}
