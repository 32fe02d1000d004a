import type { DemoReport } from './demo-report.ts';

// Every person and event here is made up.

const WEST = ['Rwanda', 'West'];

export const LAKESIDE_REPORTS: DemoReport[] = [
  {
    category: 'document',
    direction: 'found',
    drawing: 'card',
    daysAgo: 5,
    place: [...WEST, 'Karongi'],
    properties: {
      documentType: 'Student card',
      nameOnDocument: 'Divine Ishimwe',
      placeOfIssue: 'Musanze',
    },
    comment: 'Found under a seat on the morning coach.',
    keptAt: 'Ticket office, drawer 1',
    flag: { reason: 'privacy', text: 'Please do not show the name of my school’s town.' },
  },
  {
    category: 'item',
    direction: 'lost',
    byUser: true,
    drawing: 'phone',
    daysAgo: 3,
    place: [...WEST, 'Rusizi'],
    properties: { title: 'Phone with a cracked screen', colour: 'Black' },
    comment: 'It probably slipped from a pocket near the back row.',
    tip: 'I saw it for sale at https://phones.example/black',
  },
  {
    category: 'item',
    direction: 'found',
    drawing: 'suitcase',
    daysAgo: 1,
    place: [...WEST, 'Rubavu', 'Gisenyi'],
    properties: { title: 'Hard suitcase on wheels', colour: 'Red' },
    comment: 'Not collected from the hold. It is at the ticket office.',
    keptAt: 'Ticket office',
    claim: { proof: 'One wheel sticks, and there are two school uniforms and a Bible inside.' },
  },
  {
    category: 'item',
    direction: 'found',
    drawing: 'phone',
    daysAgo: 2,
    place: [...WEST, 'Rusizi'],
    properties: { title: 'Phone with a cracked screen', colour: 'Black' },
    comment: 'Found when the coach was cleaned.',
    keptAt: 'Ticket office, drawer 2',
  },
  {
    category: 'person',
    direction: 'found',
    byUser: true,
    daysAgo: 1,
    place: [...WEST, 'Rubavu', 'Gisenyi'],
    properties: { firstName: 'Keza', age: 7, sex: 'female', clothing: 'Yellow dress' },
    comment: 'She got off the coach alone, and is with the station manager.',
  },
  {
    category: 'item',
    direction: 'lost',
    daysAgo: 4,
    place: [...WEST, 'Karongi'],
    properties: { title: 'Sewing machine in a wooden case', colour: 'Brown' },
    comment: 'Reported at the ticket office by a passenger who has no e-mail.',
    contact: { name: 'Demo Passenger', phone: '+250 700 000 000' },
  },
  {
    category: 'item',
    direction: 'found',
    daysAgo: 3,
    place: [...WEST, 'Karongi'],
    properties: { title: 'Sewing machine in a wooden case', colour: 'Brown' },
    comment: 'Left in the hold.',
    keptAt: 'Ticket office',
    matchesPrevious: true,
  },
];
