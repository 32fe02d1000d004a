import { type FieldIssues, issue, MAX_PHOTOS_PER_REPORT, usualOutcome } from '@reunion/contracts';
import type { Cell } from '@reunion/plugin-sdk/server';
import type { Category } from '../../../model/category.entity.ts';
import type { TenantScope } from '../../../platform/context.ts';
import { isEmpty } from '../../../platform/sheets/read-sheets.ts';
import { fold } from '../../../platform/spelling.ts';
import { inEveryLanguage } from '../../sheet-columns/column-names.ts';
import { completePlace, readPlace } from '../../sheet-columns/place-text.ts';
import { checkDraft, type Draft } from '../draft.ts';
import type { Plan } from '../import-plan.ts';
import { type Kind, readCell } from './read-cell.ts';
import { type Choices, readChoice } from './read-choice.ts';
import { Refusal } from './refusal.ts';
import { AUDIENCES, DIRECTIONS, OUTCOMES, STATUSES } from './standing-names.ts';

const REFERENCE = /^[A-Za-z\d][A-Za-z\d./-]{0,23}$/;

/** One row's cells by their fields. What cannot be read goes to `issues`, and counts as empty. */
class Row {
  readonly issues: FieldIssues = new Map();

  constructor(
    private readonly scope: TenantScope,
    readonly plan: Plan,
    private readonly cells: Cell[],
  ) {}

  value(field: string, kind: Kind): unknown {
    const { job, today } = this.plan;
    const at = job.columns.findIndex((column) => column.field === field);
    const [column, cell] = [job.columns[at], this.cells[at]];
    if (!column || cell === undefined || isEmpty(cell)) return undefined;
    const rules = {
      habits: column.habits,
      options: job.options,
      settings: this.scope.tenant.settings,
      today,
    };
    const value = this.unlessRefused(field, readCell(cell, kind, rules));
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
  const isNamed = ({ key, name, translations }: Category): boolean =>
    [key, ...inEveryLanguage({ label: name, translations })].some(
      (one) => fold(one) === fold(text),
    );
  return categories.find(({ key }) => key === text) ?? categories.find(isNamed);
}

function propertiesOf(row: Row, category: Category): Record<string, unknown> {
  const keys = row.plan.job.columns.flatMap(
    ({ field }) => /^properties\.(.+)/.exec(field ?? '')?.[1] ?? [],
  );
  const values = keys.map((key) => {
    const definition = category.properties.find((property) => property.key === key);
    return [key, row.value(`properties.${key}`, definition ?? { type: 'text' })];
  });
  return Object.fromEntries(values.filter(([, value]) => value !== undefined));
}

function placeOf(row: Row, levelCount: number): readonly string[] {
  const { gazetteer } = row.plan;
  const levels = completePlace(
    Array.from({ length: levelCount }, (_, level) => row.text(`place.${level}`)),
    gazetteer,
  );
  const text = row.text('place');
  if (!text || levels.length > 0) return text ? [...levels, text] : levels;

  const [place = [], other] = readPlace(text, gazetteer);
  if (other) row.issues.set('place', issue('place_ambiguous', { example: place.join(' / ') }));
  return place.slice(0, place.findLastIndex(Boolean) + 1);
}

function contactOf(row: Row): object | undefined {
  const parts = Object.entries({
    name: row.value('contact.name', { type: 'text' }),
    email: row.value('contact.email', { type: 'email' }),
    phone: row.value('contact.phone', { type: 'phone' }),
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
  const reference = row.text('reference');
  if (reference && !REFERENCE.test(reference))
    row.issues.set('reference', issue('reference_invalid'));
  return {
    status,
    outcome: status === 'resolved' ? (outcome ?? usualOutcome(category)) : null,
    reference: reference || null,
  };
}

export function hasDateColumn({ job }: Pick<Plan, 'job'>): boolean {
  return job.columns.some(({ field }) => field === 'occurredOn');
}

export function readRow(scope: TenantScope, plan: Plan, cells: Cell[]): Draft | FieldIssues {
  const { job, today } = plan;
  // Its cells may all have slipped sideways, so nothing that is said of them would help.
  if (cells.length > job.columns.length) return new Map([['', issue('too_many_cells')]]);

  const row = new Row(scope, plan, cells);
  const category = categoryOf(row);
  if (!category) return new Map([['category', issue('unknown_category')]]);

  const kind = { category, direction: row.choice('direction', DIRECTIONS) ?? job.direction };
  const more = { ...standingOf(row, category), photos: photosOf(row) };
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
  return draft ? { ...draft, ...more } : row.issues;
}
