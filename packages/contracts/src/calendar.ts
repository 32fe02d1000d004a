import { intlLocale } from './languages.ts';

/** The calendar date (`YYYY-MM-DD`) that it is in a time zone. */
export function todayIn(timeZone: string, now: Date = new Date()): string {
  const parts = new Intl.DateTimeFormat('en', {
    timeZone,
    year: 'numeric',
    month: '2-digit',
    day: '2-digit',
  }).formatToParts(now);
  return ['year', 'month', 'day']
    .map((type) => parts.find((part) => part.type === type)?.value)
    .join('-');
}

/** The time of day (`HH:MM`) that it is in a time zone. */
export function timeIn(timeZone: string, now: Date = new Date()): string {
  const parts = { hour: '2-digit', minute: '2-digit', hourCycle: 'h23' } as const;
  return new Intl.DateTimeFormat('en-GB', { timeZone, ...parts }).format(now);
}

const KINYARWANDA_MONTHS = [
  'Mutarama',
  'Gashyantare',
  'Werurwe',
  'Mata',
  'Gicurasi',
  'Kamena',
  'Nyakanga',
  'Kanama',
  'Nzeri',
  'Ukwakira',
  'Ugushyingo',
  'Ukuboza',
];

export const DATE_ORDERS = ['day-first', 'month-first', 'year-first'] as const;
export type DateOrder = (typeof DATE_ORDERS)[number];

/** The reader's language and the portal's order. */
export interface DateStyle {
  language: string;
  dateOrder: DateOrder;
}

type MonthLength = 'long' | 'short';

function monthName(date: string, language: string, length: MonthLength): string {
  if (language.startsWith('rw')) {
    const name = KINYARWANDA_MONTHS[Number(date.slice(5, 7)) - 1] ?? '';
    return length === 'short' ? name.slice(0, 3) : name;
  }
  // Read and printed in UTC, so that no zone can shift the day.
  const format = new Intl.DateTimeFormat(intlLocale(language), { month: length, timeZone: 'UTC' });
  return format.format(new Date(date));
}

/** Writes out a date, or a month or year alone: `2 March 2026`, `March 2, 2026` or `2026-03-02`. */
export function formatDate(
  date: string,
  { language, dateOrder }: DateStyle,
  length: MonthLength = 'long',
): string {
  if (dateOrder === 'year-first' || date.length === 4) return date;

  const [year, day] = [date.slice(0, 4), Number(date.slice(8))];
  const month = monthName(date, language, length);
  if (!day) return `${month} ${year}`;
  return dateOrder === 'day-first' ? `${day} ${month} ${year}` : `${month} ${day}, ${year}`;
}

/** Writes out the date and time that the clocks of a zone showed. */
export function formatMoment(moment: Date, style: DateStyle, timeZone: string): string {
  const clock = new Intl.DateTimeFormat(intlLocale(style.language), {
    hour: '2-digit',
    minute: '2-digit',
    timeZone,
  });
  return `${formatDate(todayIn(timeZone, moment), style, 'short')}, ${clock.format(moment)}`;
}

/** Whole years from one calendar date to another. */
export function yearsBetween(from: string, to: string): number {
  const years = Number(to.slice(0, 4)) - Number(from.slice(0, 4));
  return to.slice(5) < from.slice(5) ? years - 1 : years;
}

const DAY_MS = 24 * 60 * 60 * 1000;

export function addDays(date: string, days: number): string {
  return new Date(Date.parse(date) + days * DAY_MS).toISOString().slice(0, 10);
}

export function daysBetween(from: string, to: string): number {
  return (Date.parse(to) - Date.parse(from)) / DAY_MS;
}

/** Takes a date or a month, and gives a month: `YYYY-MM`. */
export function addMonths(month: string, months: number): string {
  const first = Date.UTC(Number(month.slice(0, 4)), Number(month.slice(5, 7)) - 1 + months);
  return new Date(first).toISOString().slice(0, 7);
}
