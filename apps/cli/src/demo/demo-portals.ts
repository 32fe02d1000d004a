import type { NewMessage, Role, TenantSettings } from '@reunion/contracts';
import type { DemoBatch, DemoReport } from './demo-report.ts';
import { type DemoOffice, DEPOTS } from './depots.ts';
import { HILLSIDE_REPORTS } from './hillside-reports.ts';
import { LAKESIDE_REPORTS } from './lakeside-reports.ts';
import { LAKESIDE_BATCHES, LAKESIDE_STOCK } from './lakeside-stock.ts';
import { FOUND_CHILD } from './missing-child.ts';

// Every organisation, person and event here is made up.
// French and Kinyarwanda are machine-translated. See docs/developer/languages.md.

export interface DemoPortal {
  slug: string;
  name: string;
  settings: Partial<TenantSettings>;
  /** The lowest role that may search by photo. */
  photoSearch: Role;
  messages: NewMessage[];
  offices: DemoOffice[];
  reports: DemoReport[];
  batches: DemoBatch[];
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
    // So that it can be tried at once.
    photoSearch: 'visitor',
    messages: [
      {
        name: 'Demo Visitor',
        email: 'visitor@demo.example',
        phone: '',
        text: 'Is the desk open on Saturdays? (Fictional demo message.)',
      },
    ],
    offices: [],
    reports: HILLSIDE_REPORTS,
    batches: [],
  },
  {
    slug: 'lakeside',
    name: 'Lakeside Coaches',
    settings: {
      theme: { accent: '#3b3fa8', headings: 'sans' },
      hero: {
        headline: {
          en: 'Left something on the coach?',
          fr: 'Un objet oublié dans le car ?',
          rw: 'Hari icyo wibagiriwe muri bisi?',
        },
        text: {
          en: 'Search what our crews have handed in, or tell us what you lost.',
          fr: 'Cherchez parmi ce que nos équipes ont rapporté, ou dites-nous ce que vous avez perdu.',
          rw: 'Shakisha mu byo abakozi bacu batoraguye, cyangwa utubwire icyo wabuze.',
        },
      },
      about: {
        en: 'Lakeside Coaches is a fictional coach company on the shore of Lake Kivu.\n\nOur crews check every coach at the end of its run. What they find is listed here, and waits for you at one of our four depots.\n\nNow and then they find a child who is travelling alone. That is never listed here: our staff look for the family with our partner, Hillside Lost and Found.',
        fr: 'Lakeside Coaches est une compagnie de cars fictive, au bord du lac Kivu.\n\nNos équipes inspectent chaque car à son terminus. Ce qu’elles trouvent est publié ici, et vous attend dans l’un de nos quatre dépôts.\n\nIl leur arrive de trouver un enfant qui voyage seul. Cela n’est jamais publié ici : notre équipe cherche sa famille avec notre partenaire, Hillside Lost and Found.',
        rw: 'Lakeside Coaches ni ikigo gitwara abagenzi cy’igihimbano, ku nkombe z’ikiyaga cya Kivu.\n\nAbakozi bacu bagenzura buri bisi iyo irangije urugendo. Ibyo batoraguye bitangazwa hano, bikagutegerereza kuri kimwe mu biro byacu bine.\n\nRimwe na rimwe basanga umwana ugenda wenyine. Ibyo ntibitangazwa hano: abakozi bacu bashaka umuryango we bafatanyije na Hillside Lost and Found.',
      },
      team: [
        {
          name: 'Depot Clerks',
          role: 'Fictional team',
          bio: 'Keep what is handed in, and give it back to its owner.',
        },
        {
          name: 'Coach Crews',
          role: 'Fictional team',
          bio: 'Check the seats, the racks and the hold after every run.',
        },
      ],
      home: { hidden: ['foundPeople'], words: {} },
      contact: { phone: '', email: 'luggage@lakeside.example', location: 'Rubavu, Rwanda' },
    },
    photoSearch: 'staff',
    messages: [],
    offices: DEPOTS,
    reports: [...LAKESIDE_REPORTS, ...LAKESIDE_STOCK, FOUND_CHILD],
    batches: LAKESIDE_BATCHES,
  },
];
