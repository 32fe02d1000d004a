import fc from 'fast-check';
import { SegmentedMessage } from 'sms-segments-calculator';
import { expect, it } from 'vitest';
import { segmentsOf, toGsm } from './gsm.ts';

it('keeps the letters that the alphabet has, and makes the others plain', () => {
  expect(toGsm('Hôtel « L’Été » à Gisenyi – reçu… 😀œuf')).toBe(
    `Hotel " L'Été " à Gisenyi - recu... oeuf`,
  );
  expect(toGsm('cafe\u0301\u00A0:')).toBe('café :');
});

it('leaves nothing that would make a text UCS-2', () => {
  fc.assert(
    fc.property(
      fc.string({ unit: 'binary' }),
      fc.string({ unit: 'binary-ascii' }),
      (any, ascii) => {
        expect(new SegmentedMessage(toGsm(any + ascii)).getNonGsmCharacters()).toEqual([]);
      },
    ),
    { seed: 1, numRuns: 300 },
  );
});

it('counts what a network bills for', () => {
  expect(['a'.repeat(160), 'a'.repeat(161), `€${'a'.repeat(159)}`].map(segmentsOf)).toEqual([
    1, 2, 2,
  ]);
});
