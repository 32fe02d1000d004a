import { expect, it } from 'vitest';
import { formatDate, formatMoment } from './calendar.ts';

it.each([
  ['en', '2 March 2026'],
  ['fr', '2 mars 2026'],
  ['rw', '2 Werurwe 2026'],
])('writes a date in %s', (language, written) => {
  expect(formatDate('2026-03-02', language)).toBe(written);
});

it('names the Kinyarwanda month that it is in the time zone', () => {
  const moment = new Date('2026-12-31T23:00:00Z');
  const monthIn = (timeZone: string) => formatMoment(moment, 'rw', { month: 'short', timeZone });

  expect([monthIn('UTC'), monthIn('Africa/Kigali')]).toEqual(['Uku', 'Mut']);
});
