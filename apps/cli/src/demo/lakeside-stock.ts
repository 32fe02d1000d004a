import type { DemoBatch, DemoReport } from './demo-report.ts';
import type { Depot } from './depots.ts';
import { item, type Thing } from './history.ts';

// Every person and event here is made up.

const TOWNS: Record<Depot, string[]> = {
  Rubavu: ['Rwanda', 'West', 'Rubavu'],
  Karongi: ['Rwanda', 'West', 'Karongi'],
  Rusizi: ['Rwanda', 'West', 'Rusizi'],
  Kigali: ['Rwanda', 'Kigali', 'Nyarugenge'],
};

function found(daysAgo: number, by: Depot, thing: Thing, more?: Partial<DemoReport>): DemoReport {
  const comment = 'Found when the coach was cleaned.';
  return {
    ...thing,
    direction: 'found',
    daysAgo,
    by,
    place: TOWNS[by],
    comment,
    keptAt: 'Rack 1',
    ...more,
  };
}

// Nobody came for these. The holding time is 60 days.
const GIVEN_AWAY = [
  found(108, 'Rubavu', item('Wool blanket', 'Red')),
  found(104, 'Rubavu', item('Pair of football boots', 'White')),
];
const DUE = [
  found(84, 'Rubavu', item('Cooking pot', 'Silver')),
  found(78, 'Rubavu', item('Straw hat', 'Beige')),
  found(72, 'Rubavu', item('Leather wallet', 'Brown', 'wallet'), {
    keptAt: 'Safe',
    properties: {
      title: 'Leather wallet',
      colour: 'Brown',
      contents: 'A ferry ticket and a photo of twins',
      money: '12,000 RWF',
    },
    claim: { proof: 'I have been abroad. It has 12,000 RWF in it, and a photo of my twins.' },
    caseworkDaysAgo: 2,
  }),
];

const TOOLBOX = found(52, 'Rusizi', item('Toolbox', 'Red'), {
  returned: {
    daysAgo: 44,
    to: 'Didier',
    office: 'Kigali',
    handover: {
      method: 'proxy',
      receiverName: 'Demo Neighbour',
      onBehalfOf: 'Didier Demo',
      authorityCheck: 'Signed letter seen. (Fictional demo record.)',
    },
  },
});
const DRUM = found(50, 'Rusizi', item('Small drum', 'Brown'));
const KEYS = found(33, 'Karongi', item('Two keys on a ring', 'Silver', 'keys'), {
  keptAt: 'Drawer',
  returned: {
    daysAgo: 27,
    to: 'Chantal',
    office: 'Karongi',
    handover: {
      method: 'courier',
      carrier: 'Demo Parcels',
      trackingNumber: 'DEMO-000123',
      identityCheck: 'Described the tag when we rang. (Fictional demo record.)',
    },
  },
});

const SCARF = found(40, 'Rubavu', item('Knitted scarf', 'Orange'));

const DUFFEL = found(8, 'Karongi', item('Duffel bag', 'Green'));
const PUSHCHAIR = found(7, 'Karongi', item('Folding pushchair', 'Grey'));

const RUCKSACK = found(4, 'Kigali', item('Canvas rucksack', 'Blue', 'backpack'), {
  comment: 'On the rack above the back row.',
  properties: {
    title: 'Canvas rucksack',
    colour: 'Blue',
    contents: 'A nurse’s uniform, a charger and an ID card',
    money: '45,000 RWF',
  },
});
const ID_CARD = found(
  4,
  'Kigali',
  {
    category: 'document',
    drawing: 'card',
    properties: {
      documentType: 'National ID',
      nameOnDocument: 'Josiane Demo',
      placeOfIssue: 'Rubavu',
    },
  },
  { comment: 'Found on the coach from Rubavu.', inside: RUCKSACK, keptAt: undefined },
);
const CRUTCH = found(3, 'Kigali', item('Aluminium crutch', 'Silver'));

const ENQUIRY: DemoReport = {
  ...item('Folding pushchair', 'Grey'),
  direction: 'lost',
  daysAgo: 6,
  audience: 'staff',
  place: TOWNS.Karongi,
  comment: 'The caller put it in the hold, and got off without it.',
  contact: { name: 'Demo Caller', phone: '+250 700 000 009' },
};

export const LAKESIDE_STOCK = [
  ...GIVEN_AWAY,
  ...DUE,
  TOOLBOX,
  DRUM,
  KEYS,
  SCARF,
  DUFFEL,
  PUSHCHAIR,
  RUCKSACK,
  ID_CARD,
  CRUTCH,
  ENQUIRY,
];

export const LAKESIDE_BATCHES: DemoBatch[] = [
  {
    kind: 'transfer',
    daysAgo: 48,
    by: 'Rusizi',
    to: 'Kigali',
    things: [TOOLBOX, DRUM],
    carrier: 'Demo Driver, coach 4',
    received: { daysAgo: 47, shelf: 'Rack 2' },
  },
  {
    kind: 'disposal',
    daysAgo: 38,
    by: 'Rubavu',
    things: GIVEN_AWAY,
    destination: 'charity',
    recipient: 'Demo Shelter (fictional)',
  },
  { kind: 'stocktake', daysAgo: 14, by: 'Rubavu', notFound: SCARF },
  {
    kind: 'transfer',
    daysAgo: 5,
    by: 'Karongi',
    to: 'Rubavu',
    things: [DUFFEL, PUSHCHAIR],
    carrier: 'Demo Driver, coach 7',
    received: { daysAgo: 4, shelf: 'Rack 2', missing: DUFFEL },
  },
  {
    kind: 'transfer',
    daysAgo: 1,
    by: 'Kigali',
    to: 'Rubavu',
    things: [RUCKSACK, CRUTCH],
    carrier: 'Demo Driver, coach 12',
  },
];
