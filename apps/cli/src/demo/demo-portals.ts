import type { NewMessage, NewReport, TenantSettings } from '@reunion/contracts';
import type { Drawing } from './drawings.ts';

// Every organisation, person and event here is made up.

type DemoReport = Pick<NewReport, 'category' | 'direction' | 'place' | 'comment' | 'properties'> & {
  daysAgo: number;
  returnedDaysAgo?: number;
  drawing?: Drawing;
  /** Posted by the demo's user, and not by staff. */
  byUser?: boolean;
};

export interface DemoPortal {
  slug: string;
  name: string;
  settings: Partial<TenantSettings>;
  messages: NewMessage[];
  reports: DemoReport[];
}

const KIGALI = ['Rwanda', 'Kigali'];
const WEST = ['Rwanda', 'West'];

export const DEMO_PORTALS: DemoPortal[] = [
  {
    slug: 'demo',
    name: 'Hillside Lost and Found',
    settings: {
      theme: { accent: '#0f6b5c', headings: 'serif' },
      about:
        'Hillside Lost and Found is a fictional community desk in Kigali.\n\nIt keeps what is handed in, checks every report of a found person before it is shown, and helps people who have no phone to post theirs.',
      contact: {
        phone: '+250 700 000 000',
        email: 'desk@demo.example',
        location: 'Kigali, Rwanda',
      },
      team: [
        {
          name: 'Front Desk',
          role: 'Fictional team',
          bio: 'Takes in what is found, and files reports for people who walk in.',
        },
        {
          name: 'Family Liaison',
          role: 'Fictional team',
          bio: 'Reviews reports of found people, and speaks with their families.',
        },
        {
          name: 'Document Office',
          role: 'Fictional team',
          bio: 'Keeps identity documents safe until their owners come for them.',
        },
        {
          name: 'Store Room',
          role: 'Fictional team',
          bio: 'Labels and shelves bags, phones and keys.',
        },
      ],
    },
    messages: [
      {
        name: 'Demo Visitor',
        email: 'visitor@demo.example',
        phone: '',
        text: 'Is the desk open on Saturdays? (Fictional demo message.)',
      },
    ],
    reports: [
      {
        category: 'item',
        direction: 'found',
        drawing: 'suitcase',
        daysAgo: 21,
        returnedDaysAgo: 9,
        place: [...KIGALI, 'Kicukiro', 'Kanombe'],
        properties: { title: 'Cabin suitcase', colour: 'Red' },
        comment: 'Left in a taxi.',
      },
      {
        category: 'item',
        direction: 'found',
        drawing: 'phone',
        daysAgo: 16,
        returnedDaysAgo: 4,
        place: [...KIGALI, 'Gasabo', 'Gisozi'],
        properties: { title: 'Smartphone', colour: 'Black' },
        comment: 'Picked up outside the church.',
      },
      {
        category: 'person',
        direction: 'found',
        daysAgo: 12,
        place: [...KIGALI, 'Gasabo', 'Kinyinya'],
        properties: {
          firstName: 'Venantie',
          age: 81,
          sex: 'female',
          countryOfOrigin: 'Rwanda',
          clothing: 'Yellow wrap, white sandals',
        },
        comment: 'She speaks of a daughter who sells tomatoes.',
      },
      {
        category: 'person',
        direction: 'found',
        daysAgo: 10,
        place: [...KIGALI, 'Nyarugenge', 'Kimisagara'],
        properties: { firstName: 'Innocent', lastName: 'Habimana', age: 34, sex: 'male' },
        comment: 'He is recovering after an accident, and has no phone with him.',
      },
      {
        category: 'person',
        direction: 'found',
        byUser: true,
        daysAgo: 9,
        place: [...KIGALI, 'Kicukiro', 'Gikondo'],
        properties: {
          firstName: 'Anastase',
          age: 78,
          sex: 'male',
          clothing: 'Brown jacket, grey cap',
        },
        comment: 'He is safe and well, but does not remember his address.',
      },
      {
        category: 'document',
        direction: 'lost',
        byUser: true,
        daysAgo: 8,
        place: [...KIGALI, 'Gasabo', 'Remera'],
        properties: {
          documentType: 'Driving licence',
          nameOnDocument: 'Eric Mugisha',
          placeOfIssue: 'Kigali',
        },
        comment: 'Lost on a moto between Remera and town.',
      },
      {
        category: 'item',
        direction: 'found',
        drawing: 'keys',
        daysAgo: 6,
        place: [...KIGALI, 'Gasabo', 'Kimironko'],
        properties: { title: 'Two keys with a red tag', colour: 'Red' },
        comment: 'Handed in at the market’s main gate.',
      },
      {
        category: 'person',
        direction: 'lost',
        daysAgo: 4,
        place: [...KIGALI, 'Nyarugenge', 'Nyamirambo'],
        properties: {
          firstName: 'Thérèse',
          lastName: 'Uwimana',
          age: 67,
          sex: 'female',
          clothing: 'Green headscarf, blue cardigan',
        },
        comment: 'Last seen walking to the bus stop in the early evening.',
      },
      {
        category: 'document',
        direction: 'found',
        drawing: 'card',
        daysAgo: 3,
        place: [...KIGALI, 'Nyarugenge', 'Muhima'],
        properties: {
          documentType: 'National ID',
          nameOnDocument: 'Jean Claude Niyonzima',
          placeOfIssue: 'Huye',
        },
        comment: 'Kept at the front desk.',
      },
      {
        category: 'item',
        direction: 'lost',
        byUser: true,
        drawing: 'wallet',
        daysAgo: 2,
        place: [...KIGALI, 'Kicukiro'],
        properties: { title: 'Leather wallet', colour: 'Brown' },
        comment: 'It holds a family photograph that cannot be replaced.',
      },
      {
        category: 'item',
        direction: 'found',
        drawing: 'backpack',
        daysAgo: 1,
        place: [...KIGALI, 'Gasabo', 'Kacyiru'],
        properties: { title: 'School backpack', colour: 'Blue' },
        comment: 'Left on a bench, with exercise books inside.',
      },
    ],
  },
  {
    slug: 'lakeside',
    name: 'Lakeside Coaches',
    settings: {
      theme: { accent: '#3b3fa8', headings: 'sans' },
      contact: { phone: '', email: 'luggage@lakeside.example', location: 'Rubavu, Rwanda' },
    },
    messages: [],
    reports: [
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
      },
      {
        category: 'item',
        direction: 'found',
        drawing: 'suitcase',
        daysAgo: 1,
        place: [...WEST, 'Rubavu', 'Gisenyi'],
        properties: { title: 'Hard suitcase on wheels', colour: 'Red' },
        comment: 'Not collected from the hold. It is at the ticket office.',
      },
    ],
  },
];
