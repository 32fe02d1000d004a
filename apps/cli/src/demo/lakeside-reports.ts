import type { DemoReport } from './demo-report.ts';
import { historyOf, item, paper } from './history.ts';

// Every person and event here is made up.

const WEST = ['Rwanda', 'West'];

const EVERYDAY = historyOf({
  things: [
    item('Sports bag', 'Black'),
    item('Sack of coffee beans', 'Brown'),
    paper('Passport', 'Kigali'),
    item('Woven basket with a lid', 'Beige', 'basket'),
    item('Power bank', 'White'),
    paper('National ID', 'Rubavu'),
    item('Reading glasses', 'Brown', 'glasses'),
    item('Guitar in a soft case', 'Black'),
    item('Box of school books', 'Brown'),
    item('Camera', 'Black'),
    item('Rain jacket', 'Yellow', 'jacket'),
    paper('Driving licence', 'Kigali'),
    item('Thermos flask', 'Silver'),
    item('Travel backpack', 'Blue', 'backpack'),
    item('Neck pillow', 'Grey'),
    item('Large umbrella', 'Green', 'umbrella'),
  ],
  places: [
    [...WEST, 'Rubavu', 'Gisenyi'],
    [...WEST, 'Karongi', 'Bwishyura'],
    [...WEST, 'Rusizi', 'Kamembe'],
    [...WEST, 'Nyamasheke'],
    [...WEST, 'Rutsiro'],
  ],
  shelves: ['Luggage room, rack 1', 'Luggage room, rack 2', 'Ticket office'],
  comments: {
    lost: ['I left it on the morning coach.', 'It was with me until we changed coaches.'],
    found: [
      'Found when the coach was cleaned.',
      'Handed in by the driver.',
      'Left in the waiting room.',
    ],
  },
});

export const LAKESIDE_REPORTS: DemoReport[] = [
  ...EVERYDAY,
  {
    category: 'item',
    direction: 'found',
    drawing: 'headphones',
    daysAgo: 1,
    place: [...WEST, 'Rusizi', 'Kamembe'],
    properties: { title: 'Wireless headphones', colour: 'White' },
    comment: 'In the pocket of a seat on the evening coach.',
    keptAt: 'Ticket office, drawer 2',
  },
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
    by: 'user',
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
    drawing: 'sewingMachine',
    daysAgo: 3,
    place: [...WEST, 'Karongi'],
    properties: { title: 'Sewing machine in a wooden case', colour: 'Brown' },
    comment: 'Left in the hold.',
    keptAt: 'Ticket office',
    matchesPrevious: true,
  },
];
