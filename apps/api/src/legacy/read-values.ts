import { issue, todayIn } from '@reunion/contracts';
import { invalidField } from '@reunion/contracts/server';
import type { Fields } from './legacy-call.ts';

/** What `FormData` makes of a value that is not text. */
const NOT_VALUES = new Set(['undefined', 'null', '[object Object]']);
const FLAGS = new Map([
  ...['true', 'yes', 'on', '1'].map((word) => [word, true] as const),
  ...['false', 'no', 'off', '0'].map((word) => [word, false] as const),
]);
const TIMESTAMP = /^(\d{4}-\d\d-\d\d)T([\d:.]+)(Z|[+-]\d\d:\d\d)?$/;

/** The place's parts, from the widest. */
export const PLACE_PARTS = ['Country', 'Province', 'District', 'Sector', 'Cell', 'Village'];

export function isFields(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** A form that echoes a record and then appends its edits sends a field twice. */
function lastOf(value: unknown): unknown {
  return Array.isArray(value) ? value.at(-1) : value;
}

/** A form turns every line end into CRLF, which must not count as an edit. */
export function withPlainLineEnds(text: string): string {
  return text.replaceAll(/\r\n?/g, '\n');
}

/** `undefined` if the client gave no value, which is not the same as an empty one. */
export function textOf(fields: Fields, name: string): string | undefined {
  const value = lastOf(fields[name]);
  if (value === undefined || value === null) return undefined;
  if (typeof value === 'number' || typeof value === 'boolean') return String(value);
  if (typeof value !== 'string') throw invalidField(name, issue('invalid'));
  return NOT_VALUES.has(value) ? undefined : withPlainLineEnds(value).trim();
}

export function flagOf(fields: Fields, name: string): boolean | undefined {
  const text = textOf(fields, name);
  if (!text) return undefined;
  const flag = FLAGS.get(text.toLowerCase());
  if (flag === undefined)
    throw invalidField(name, issue('not_an_option', { options: 'true, false' }));
  return flag;
}

/** A timestamp at midnight stands for its calendar date. Any other is read in `timeZone`. */
export function dateOf(fields: Fields, name: string, timeZone: string): string | undefined {
  const text = textOf(fields, name) || undefined;
  const [timestamp, date, time = '', offset] = TIMESTAMP.exec(text ?? '') ?? [];
  if (!timestamp || !date) return text;
  if (!offset || !/[1-9]/.test(time)) return date;

  const instant = new Date(timestamp);
  // `Date` takes 30 February for a day in March.
  const real = !Number.isNaN(instant.getTime()) && new Date(date).toISOString().startsWith(date);
  return real ? todayIn(timeZone, instant) : text;
}

function wholePlaceOf(fields: Fields, name: string): Fields {
  const value = lastOf(fields[name]);
  if (isFields(value)) return value;
  const text = textOf(fields, name);
  if (!text) return {};
  try {
    const parsed: unknown = JSON.parse(text);
    if (isFields(parsed)) return parsed;
  } catch {
    // Refused below, like any other text.
  }
  throw invalidField(name, issue('invalid'));
}

/** One entry a part. A dotted field such as `LostPlace.Cell` wins over the place as a whole. */
export function placeOf(fields: Fields, name: string): (string | undefined)[] {
  const whole = wholePlaceOf(fields, name);
  return PLACE_PARTS.map((part) => textOf(fields, `${name}.${part}`) ?? textOf(whole, part));
}
