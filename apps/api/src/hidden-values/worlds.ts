import {
  type Audience,
  type Direction,
  type NewCategory,
  type NewReport,
  PRIVATE_DETAILS,
} from '@reunion/contracts';
import fc from 'fast-check';

// Every value comes from a few words, and so do the searches. So a hidden value is very often the
// one that is asked for, or one letter from it.
const NAMES = ['Uwimana', 'Uwimanna', 'Mukaruliza', 'Mukaruriza', 'Niyonzima', 'Thérèse'];
const COLOURS = ['black', 'green', 'yellow'];
const DATES = ['1994-05-17', '1994-05-18', '1971-11-02', '1994-05', '~1971'];
const AMOUNTS = ['45000', '45500', '2000'];
const DISTRICT = ['Rwanda', 'Kigali', 'Gasabo'];
const SECTORS = ['Remera', 'Kacyiru', 'Kimironko'];

/** The whole number that the viewer knows, and asks for. */
export const KNOWN_NUMBER = '1199080012345067';
/** A replacement of that card, one digit off, and a stranger's. */
const OTHER_NUMBERS = ['1199080012345168', '1199080012345068', '1197170098765012'];

const hidden = { visibility: 'staff', searchable: true } as const;

/** It has a hidden property in each part that search and matching give one. */
export const LUGGAGE: NewCategory = {
  key: 'luggage',
  name: 'Luggage',
  subject: 'item',
  properties: [
    {
      key: 'title',
      label: 'Title',
      type: 'text',
      ...hidden,
      visibility: 'public',
      matching: 'name',
    },
    {
      key: 'colour',
      label: 'Colour',
      type: 'text',
      ...hidden,
      visibility: 'members',
      matching: 'attribute',
    },
    { key: 'owner', label: 'Owner', type: 'text', ...hidden, matching: 'name' },
    {
      key: 'lining',
      label: 'Lining',
      type: 'select',
      options: COLOURS,
      ...hidden,
      matching: 'attribute',
    },
    { key: 'weight', label: 'Weight', type: 'number', ...hidden, matching: 'attribute' },
    { key: 'tag', label: 'Tag', type: 'identifier', ...hidden, matching: 'identifier' },
    ...PRIVATE_DETAILS,
  ],
};

export type Kind = 'person' | 'document' | 'luggage';
export type Posting = Partial<NewReport>;

const name = fc.constantFrom(...NAMES);
const colour = fc.constantFrom(...COLOURS);
const orNone = <Value>(value: fc.Arbitrary<Value>) => fc.option(value, { nil: undefined, freq: 4 });

const shownValues = fc.record({ first: name, last: name, sector: fc.constantFrom(...SECTORS) });
const hiddenValues = fc.record({
  owner: orNone(name),
  lining: orNone(colour),
  weight: orNone(fc.integer({ min: 1, max: 3 })),
  number: orNone(fc.constantFrom(...OTHER_NUMBERS)),
  dateOfBirth: orNone(fc.constantFrom(...DATES)),
  sector: fc.constantFrom(...SECTORS),
  /** Hidden from visitors only. */
  colour: orNone(colour),
  contact: name,
  cash: fc.constantFrom(...AMOUNTS),
});
type ValueOf<Arbitrary> = Arbitrary extends fc.Arbitrary<infer Value> ? Value : never;
export type Shown = ValueOf<typeof shownValues>;
export type Hidden = ValueOf<typeof hiddenValues>;

export function postingOf(kind: Kind, direction: Direction, shown: Shown, secret: Hidden): Posting {
  const { first, last } = shown;
  const { owner, lining, weight, number, dateOfBirth } = secret;
  const properties = {
    person: { firstName: first, lastName: last, age: '31-55', dateOfBirth },
    document: { documentType: 'ID', nameOnDocument: `${last} ${first}`, documentNumber: number },
    luggage: {
      title: `Bag ${first}`,
      colour: secret.colour,
      owner,
      lining,
      weight,
      tag: number,
      contents: owner,
      money: `${secret.cash} RWF`,
      serialNumber: number,
    },
  }[kind];
  const isFoundPerson = kind === 'person' && direction === 'found';
  return {
    category: kind,
    direction,
    occurredOn: '2026-03-01',
    place: [...DISTRICT, isFoundPerson ? secret.sector : shown.sector],
    properties,
    comment: direction === 'found' && !isFoundPerson ? `With ${secret.cash} Frw` : '',
    contact: { name: secret.contact },
  };
}

const kind = fc.constantFrom<Kind>('person', 'document', 'luggage');
const direction = fc.constantFrom<Direction>('found', 'found', 'lost');

/** A report that both worlds publish, with hidden values of its own in each. */
const published = fc.record({
  kind,
  direction,
  shown: shownValues,
  hidden: fc.tuple(hiddenValues, hiddenValues),
  /** The one exception: in both worlds or in neither, it has the number that the viewer knows. */
  hasKnownNumber: fc.constantFrom(false, false, false, true),
});

/** A report that only one world has, and that nobody but staff may see. */
const unpublished = fc.record({
  kind,
  direction,
  shown: shownValues,
  hidden: hiddenValues,
  hasKnownNumber: fc.boolean(),
  fate: fc.constantFrom('stays', 'hidden', 'expired', 'deleted'),
  audience: fc.constantFrom<Audience>('staff', 'members'),
});

const words = [...NAMES, ...COLOURS, ...SECTORS];
const text = fc.oneof(
  fc.constantFrom(...words),
  fc.constantFrom(...words).map((word) => word.slice(0, 4)),
  fc.constantFrom(...words).map((word) => word.slice(0, 2) + word.slice(3)),
  fc.tuple(name, fc.constantFrom(...words)).map((pair) => pair.join(' ')),
  fc.tuple(name, name, fc.constantFrom(...SECTORS)).map((three) => `Mr ${three.join(' ')}`),
  fc.constantFrom(...AMOUNTS),
  fc.constant(KNOWN_NUMBER.replaceAll('0', 'O')),
  fc.constantFrom(KNOWN_NUMBER, KNOWN_NUMBER.slice(0, 13), KNOWN_NUMBER.slice(0, 8), '1994', '17'),
);

const filter = fc.oneof(
  { weight: 6, arbitrary: text.map((q) => ({ q })) },
  {
    weight: 2,
    arbitrary: fc
      .constantFrom(...SECTORS)
      .chain((sector) =>
        fc.constantFrom({ place: [...DISTRICT, sector].join('/') }, { place: `///${sector}` }),
      ),
  },
  fc.constantFrom('pending', 'hidden', 'expired', 'open,resolved').map((status) => ({ status })),
  name.map((owner) => ({ category: 'luggage', 'properties.owner': owner })),
  colour.chain((value) =>
    fc
      .constantFrom('colour', 'lining')
      .map((key) => ({ category: 'luggage', [`properties.${key}`]: value })),
  ),
  fc.constantFrom(
    { 'properties.tag': OTHER_NUMBERS[0] },
    { 'properties.documentNumber': OTHER_NUMBERS[1] },
    { 'properties.dateOfBirth': DATES[0] },
    { 'properties.weight': '2' },
  ),
  fc
    .constantFrom('place', 'email', 'properties.weight', 'properties.owner', 'createdAt')
    .map((sort) => ({ sort })),
  direction.map((value) => ({ direction: value })),
);

/** Two portals that look the same to the public, and what the public then does in both. */
export const twoWorlds = fc.record({
  published: fc.array(published, { minLength: 8, maxLength: 10 }),
  unpublished: fc.tuple(
    fc.array(unpublished, { maxLength: 2 }),
    fc.array(unpublished, { minLength: 5, maxLength: 6 }),
  ),
  /** What the viewer writes into their own reports, as guesses. */
  guesses: fc.tuple(shownValues, hiddenValues),
  queries: fc.array(
    fc.array(filter, { minLength: 1, maxLength: 2 }).map((parts) => Object.assign({}, ...parts)),
    { minLength: 30, maxLength: 30 },
  ),
});
export type TwoWorlds = ValueOf<typeof twoWorlds>;
