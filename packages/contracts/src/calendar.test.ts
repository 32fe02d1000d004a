import { expect, it } from 'vitest';
import { formatDate, formatMoment } from './calendar.ts';

it.each([
  ['en', 'day-first', '2 March 2026'],
  ['fr', 'day-first', '2 mars 2026'],
  ['rw', 'day-first', '2 Werurwe 2026'],
  ['en', 'month-first', 'March 2, 2026'],
  ['rw', 'month-first', 'Werurwe 2, 2026'],
  ['fr', 'year-first', '2026-03-02'],
] as const)('writes a date in %s, %s', (language, dateOrder, written) => {
  expect(formatDate('2026-03-02', { language, dateOrder })).toBe(written);
});

it('writes the date and time that it is in the time zone', () => {
  const moment = new Date('2026-12-31T23:00:00Z');
  const written = (timeZone: string) =>
    formatMoment(moment, { language: 'rw', dateOrder: 'day-first' }, timeZone);

  expect(written('UTC')).toBe('31 Uku 2026, 23:00');
  expect(written('Africa/Kigali')).toBe('1 Mut 2027, 01:00');
});
