import { expect, it } from 'vitest';
import { holdReasonOf } from './hold-reason.ts';

it.each([
  ['Look: https://example.org/her', 'link'],
  ['hxxp://10.1.2.3', 'link'],
  ['WWW.EXAMPLE.ORG', 'link'],
  ['her photo is at bit.ly/3xYz', 'link'],
  ['go to found-people.rw now', 'link'],
  ['example[.]org', 'link'],
  ['example (dot) com', 'link'],
  ['exam\u200Bple.o\u200Brg', 'link'],
  ['ｅｘａｍｐｌｅ．ｏｒｇ', 'link'],
  ['photos.gallery/her', 'link'],
  ['Call 0788 123 456', 'address'],
  ['+250-788-123-456', 'address'],
  ['Tel.0788123456', 'address'],
  ['hamagara788123456', 'address'],
  ['write to keza@example.org', 'address'],
  ['Pay 5000 and I will say where', 'money'],
  ['Send me money first', 'money'],
  ['Envoyez-moi de l’argent', 'money'],
  ['Il faut une rançon', 'money'],
  ['Banza unyishyure', 'money'],
  ['Ohereza amafaranga kuri MoMo', 'money'],
])('holds “%s” for its %s', (text, reason) => {
  expect(holdReasonOf(text)).toBe(reason);
});

it.each([
  'I saw her at Nyabugogo on 03/04/2026 10.30, by bus 302.She wore red.',
  'On 2026-03-01 at 07:15',
  'The wallet holds 25000 francs in cash, and a card for Dr. Keza',
  'The number is 1 1990 8 0012345 0 67, and a corner is burnt',
  'Namubonye ku isoko rya Kimironko ejo saa yine.',
  'Elle attendait près du pays de mon père. Il pleuvait.',
])('passes “%s”', (text) => {
  expect(holdReasonOf(text)).toBeNull();
});

it('lets those who are to meet swap numbers, but not links', () => {
  expect(holdReasonOf('Call 0788123456', { mayGiveAddress: true })).toBeNull();
  expect(holdReasonOf('See example.org', { mayGiveAddress: true })).toBe('link');
});
