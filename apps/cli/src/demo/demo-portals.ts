import type { NewMessage, TenantSettings } from '@reunion/contracts';
import type { DemoReport } from './demo-report.ts';
import { HILLSIDE_REPORTS } from './hillside-reports.ts';
import { LAKESIDE_REPORTS } from './lakeside-reports.ts';

// Every organisation, person and event here is made up.

export interface DemoPortal {
  slug: string;
  name: string;
  settings: Partial<TenantSettings>;
  messages: NewMessage[];
  reports: DemoReport[];
}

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
    reports: HILLSIDE_REPORTS,
  },
  {
    slug: 'lakeside',
    name: 'Lakeside Coaches',
    settings: {
      theme: { accent: '#3b3fa8', headings: 'sans' },
      contact: { phone: '', email: 'luggage@lakeside.example', location: 'Rubavu, Rwanda' },
    },
    messages: [],
    reports: LAKESIDE_REPORTS,
  },
];
