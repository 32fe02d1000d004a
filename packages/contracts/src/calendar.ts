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

/** Like `Intl.DateTimeFormat`, with the day first in English and with months in Kinyarwanda. */
export function formatMoment(
  moment: Date,
  language: string,
  options: Omit<Intl.DateTimeFormatOptions, 'dateStyle' | 'weekday'>,
): string {
  const format = new Intl.DateTimeFormat(intlLocale(language), options);
  if (!language.startsWith('rw') || (options.month !== 'long' && options.month !== 'short')) {
    return format.format(moment);
  }

  const month = Number(todayIn(format.resolvedOptions().timeZone, moment).slice(5, 7));
  const name = KINYARWANDA_MONTHS[month - 1]?.slice(0, options.month === 'short' ? 3 : undefined);
  return format
    .formatToParts(moment)
    .map(({ type, value }) => (type === 'month' ? name : value.replace(' at ', ', ')))
    .join('');
}

/** Writes out a calendar date. It is read and printed in UTC so that no zone can shift the day. */
export function formatDate(
  date: string,
  language: string,
  month: 'long' | 'short' = 'long',
): string {
  return formatMoment(new Date(`${date}T00:00:00Z`), language, {
    day: 'numeric',
    month,
    year: 'numeric',
    timeZone: 'UTC',
  });
}

/** Whole years from one calendar date to another. */
export function yearsBetween(from: string, to: string): number {
  const years = Number(to.slice(0, 4)) - Number(from.slice(0, 4));
  return to.slice(5) < from.slice(5) ? years - 1 : years;
}
