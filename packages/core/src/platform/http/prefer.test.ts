import { expect, it } from 'vitest';
import { preferredWait } from './prefer.ts';

it.each([
  ['wait=10', 10],
  ['wait=0', 0],
  ['WAIT = 7', 7],
  ['wait="7"', 7],
  ['respond-async, wait=3; soon, handling=lenient', 3],
  [',, ???,wait=4', 4],
  ['wait=2, wait=9', 2],
  ['note="a, wait=1, \\"b", wait=5', 5],
  ['waiting=1, wait=6', 6],
  ['wait=600', 25],
  [`wait=${'9'.repeat(400)}`, 25],
])('reads %s as %i seconds', (header, seconds) => {
  expect(preferredWait(header)).toBe(seconds);
});

it.each([
  '',
  'wait',
  'wait=',
  'wait=-1',
  'wait=1.5',
  'wait=5s',
  'wait=soon, wait=5',
  'respond-async',
  'return=minimal; wait=5',
  'note="open, wait=5',
])('finds no wait in "%s"', (header) => {
  expect(preferredWait(header)).toBeUndefined();
});
