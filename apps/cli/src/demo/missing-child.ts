import type { Portrait } from '@reunion/face-search/portraits';
import type { DemoReport } from './demo-report.ts';

// Every person and event here is made up. The seed is one that both face engines hold apart from the cast.

const BUS_PARK = ['Rwanda', 'Kigali', 'Nyarugenge', 'Muhima'];
const CLOTHING = 'Red T-shirt, khaki shorts, blue sandals';

const AT_SCHOOL: Portrait = {
  sitter: { seed: 10757, age: 10, sex: 'male', hair: 'short' },
  sitting: {
    turn: 0,
    lean: 0,
    zoom: 1,
    light: -0.5,
    brightness: 1,
    smile: 1,
    wall: '#f3e3c3',
    clothes: '#2f6fb3',
  },
};

function yesterday(sitting: Partial<Portrait['sitting']>): Portrait {
  return { ...AT_SCHOOL, sitting: { ...AT_SCHOOL.sitting, clothes: '#c8483c', ...sitting } };
}

/** Reported at the community desk. */
export const MISSING_CHILD: DemoReport = {
  category: 'person',
  direction: 'lost',
  by: 'Esther',
  drawing: AT_SCHOOL,
  daysAgo: 1,
  occurredTime: '07:15',
  place: BUS_PARK,
  properties: {
    firstName: 'Ganza',
    lastName: 'Iradukunda',
    age: 10,
    sex: 'male',
    clothing: CLOTHING,
  },
  comment: 'He went to buy bread near the bus park, and did not come back. He is deaf.',
  consent: { name: 'Esther Demo', relationship: 'Mother' },
  search: {
    nextAction: 'Send a referral to Lakeside Coaches, whose depot is at the bus park.',
    subscribers: ['Aline', 'Bosco', 'Fabrice'],
    sightings: [
      {
        seenTime: '07:30',
        place: 'At the bakery by the bus park',
        text: 'A boy in a red T-shirt bought a loaf, and then ran after a ball.',
        verified: true,
      },
      {
        seenTime: '07:50',
        place: 'Nyabugogo bus park, by the coaches to Rubavu',
        text: 'He was alone, and did not turn when I called.',
        drawing: yesterday({ turn: 8, lean: -5, light: 0.8, smile: 0.5, wall: '#d9cdb8' }),
      },
    ],
  },
};

/** The same boy, at the coach company. */
export const FOUND_CHILD: DemoReport = {
  category: 'person',
  direction: 'found',
  by: 'Kigali',
  audience: 'staff',
  drawing: yesterday({ turn: -6, lean: 4, light: 0.4, smile: 0.2, wall: '#dde6ea' }),
  daysAgo: 1,
  place: BUS_PARK,
  properties: { age: 10, sex: 'male', clothing: CLOTHING },
  comment:
    'Asleep on the back seat of a parked coach. He does not speak, and showed his age on his fingers.',
  condition: 'well',
  facility: 'The children’s shelter beside our Kigali depot (fictional)',
};
