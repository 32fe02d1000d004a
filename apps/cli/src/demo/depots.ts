import type { NewOffice } from '@reunion/contracts';

// The towns are real. The depots, their addresses and their numbers are made up.

export type Depot = 'Rubavu' | 'Karongi' | 'Rusizi' | 'Kigali';

export interface DemoOffice extends NewOffice {
  name: Depot;
  /** The first name of who works there. Without one, it is the demo's staff account. */
  clerk?: string;
}

export const SHELVES = ['Rack 1', 'Rack 2', 'Drawer'];

export const DEPOTS: DemoOffice[] = [
  {
    name: 'Rubavu',
    address: '1 Demo Road, Gisenyi (fictional)',
    hours: 'Every day 6:00–20:00',
    phone: '+250 700 000 001',
    shelves: [...SHELVES, 'Safe'],
  },
  {
    name: 'Karongi',
    address: '2 Demo Road, Bwishyura (fictional)',
    hours: 'Mon–Sat 7:00–18:00',
    phone: '+250 700 000 002',
    shelves: SHELVES,
    clerk: 'Grace',
  },
  {
    name: 'Rusizi',
    address: '3 Demo Road, Kamembe (fictional)',
    hours: 'Mon–Fri 8:00–17:00',
    phone: '+250 700 000 003',
    shelves: SHELVES,
    clerk: 'Hassan',
  },
  {
    name: 'Kigali',
    address: '4 Demo Road, Nyabugogo (fictional)',
    hours: 'Every day 5:30–21:00',
    phone: '+250 700 000 004',
    shelves: [...SHELVES, 'Safe'],
    clerk: 'Irene',
  },
];
