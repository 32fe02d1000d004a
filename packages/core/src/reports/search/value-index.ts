import {
  ageSpanOf,
  birthSpanOf,
  DAYS_IN,
  isAge,
  isBirthDate,
  type PropertyDefinition,
  yearsIn,
} from '@reunion/contracts';
import { joinSql, type Sql, sql } from '../../platform/db/sql.ts';
import { compactIdentifier } from '../../platform/spelling.ts';
import { ageCondition, birthCondition } from './age-filters.ts';
import { type FilterIndex, type Range, TERMS } from './filter-index.ts';
import { LAST_CHARACTER } from './terms.ts';

// Each value of a report has a term, which the SQL function `value_term` gives.

/** Under these keys a text's term keeps its signs, and so can be read back. */
const ROUGH_KEYS = new Set(['age', 'dateOfBirth']);
/** The terms of numbers are no finer. */
const STEPS_IN_ONE = 1000;

/** All that the filters ask of one category's property. */
export interface Wanted {
  property: PropertyDefinition;
  /** A value without an end is both ends. */
  values: { end: string | undefined; value: unknown }[];
}

function termOf(key: string, value: unknown): Sql {
  return sql`value_term(${key}, ${JSON.stringify(value)})`;
}

function between(key: string, low: unknown, high: unknown): Range {
  return { low: termOf(key, low), high: termOf(key, high) };
}

function textsFrom(key: string, start: string): Range {
  return { low: termOf(key, start), high: sql`${termOf(key, '')} || ${LAST_CHARACTER}` };
}

function numbersBetween(key: string, from: unknown, to: unknown): Range {
  return between(key, from ?? -Number.MAX_SAFE_INTEGER, to ?? Number.MAX_SAFE_INTEGER);
}

function ageRanges(key: string, from: unknown, to: unknown): Range[] {
  const [young, old] = [from, to].map((age) =>
    typeof age === 'string' ? ageSpanOf(age) : undefined,
  );
  const low = young ? yearsIn(young)[0] : from;
  const high = old
    ? (Math.ceil((old.before / DAYS_IN.year) * STEPS_IN_ONE) - 1) / STEPS_IN_ONE
    : to;
  return [numbersBetween(key, low, high), textsFrom(key, '')];
}

/** A month or a year sorts before its days, so those that hold the first day are asked for apart. */
function birthRanges(key: string, from: unknown, to: unknown): Range[] {
  const first = birthSpanOf(from)?.first ?? '';
  const around = [first.slice(0, 'YYYY'.length), first.slice(0, 'YYYY-MM'.length)];
  return [
    between(key, first, birthSpanOf(to)?.last ?? '9999'),
    ...around.map((rough) => between(key, rough, rough)),
    textsFrom(key, '~'),
  ];
}

function rangesOf({ property, values }: Wanted): Range[] {
  const { key, type } = property;
  const valueAt = (wanted: string): unknown =>
    values.find(({ end = wanted }) => end === wanted)?.value;
  const [from, to] = [valueAt('from'), valueAt('to')];

  if (isAge(property)) return ageRanges(key, from, to);
  if (isBirthDate(property)) return birthRanges(key, from, to);
  if (type === 'number') return [numbersBetween(key, from, to)];
  if (type === 'date') return [between(key, from ?? '', to ?? '9999-12-31')];
  if (type !== 'identifier') return [between(key, from, from)];

  if (ROUGH_KEYS.has(key)) return [textsFrom(key, '')];
  const compact = compactIdentifier(String(from));
  return [between(key, compact, compact)];
}

/** Judges a rough age or date once, by its term, and not for each report that has it. */
function keyFits({ property, values }: Wanted): Sql {
  const condition = isAge(property) ? ageCondition : isBirthDate(property) && birthCondition;
  if (!condition) return sql`true`;

  const start = termOf(property.key, '');
  const conditions = values.map(({ end, value }) => condition(end, value));
  return sql`not starts_with(next.key, ${start}) or (select ${joinSql(conditions, ' and ')} from (
    select jsonb_build_object(${property.key}::text, substr(next.key, length(${start}) + 1)) as properties
    offset 0) stored)`;
}

/** For one key, which each category may give another type. */
export function valueIndex(wanted: Wanted[]): FilterIndex {
  return {
    ...TERMS,
    ranges: wanted.flatMap(rangesOf),
    keyFits: sql`(${joinSql(wanted.map(keyFits), ' or ')})`,
    manyKeys: wanted.some(({ values }) => values.some(({ end }) => end)),
  };
}
