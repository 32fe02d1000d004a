import { hash } from 'node:crypto';
import type { Direction, NewReport } from '@reunion/contracts';

type Sample = Partial<NewReport>;

export const FULL_PLACE = ['Rwanda', 'Kigali', 'Gasabo', 'Remera', 'Rukiri I', 'Amajyambere'];

function sample(category: string, direction: Direction, properties: Sample['properties']) {
  return (changes: Sample = {}): Sample => ({
    category,
    direction,
    occurredOn: '2026-03-01',
    place: FULL_PLACE,
    comment: '',
    properties,
    ...changes,
  });
}

export const lostPerson = sample('person', 'lost', {
  firstName: 'Aline',
  lastName: 'Uwase',
  age: 31,
});
export const foundPerson = sample('person', 'found', { firstName: 'Eric', age: 45 });
export const lostItem = sample('item', 'lost', { title: 'Umbrella', colour: 'red' });
export const foundItem = sample('item', 'found', { title: 'Umbrella', colour: 'red' });
export const foundDocument = sample('document', 'found', {
  documentType: 'National ID',
  nameOnDocument: 'Jean Claude Niyonzima',
  placeOfIssue: 'Huye',
  documentNumber: '1199080012345067',
});

let titles = 0;

/** A title of one word that no other resembles, so that no match is suggested. */
export function oneOfAKind(): Sample {
  return { properties: { title: hash('sha256', String(++titles)).slice(0, 24) } };
}
