import fc from 'fast-check';
import { expect, it } from 'vitest';
import { joinPlace, splitPlace } from './place-filter.ts';

it('gives back any names that it has joined', () => {
  const name = fc.string({ unit: fc.constantFrom('a', '/', '\\'), minLength: 1, maxLength: 5 });
  fc.assert(
    fc.property(fc.array(name, { minLength: 1, maxLength: 4 }), (names) => {
      expect(splitPlace(joinPlace(names))).toEqual(names);
    }),
    { seed: 1, numRuns: 500 },
  );
});

it('takes a backslash as it stands, unless a slash follows', () => {
  expect(splitPlace(String.raw`a\\b/Gate 1\/2/c\\`)).toEqual([
    String.raw`a\\b`,
    'Gate 1/2',
    String.raw`c\\`,
  ]);
});
