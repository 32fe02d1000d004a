import { parseArgs } from 'node:util';
import type { FiguresView } from '@reunion/contracts';
import {
  addOffice,
  type ApiClient,
  bodyOf,
  createTestServices,
  ReunionProcess,
  TestTenant,
} from '@reunion/testing';
import pg from 'pg';
import { type Figure, printFigures, quantile, timed } from '../figures.ts';
import { withServer } from '../load/site.ts';
import { OFFICES, seedStock } from './seed-stock.ts';

const WARM_UP = 10;

/** Each is timed for all offices, and for one. */
const PAGES = {
  Figures: '/figures?',
  'Stock counts': '/stock?',
  Due: '/reports?due=true&order=asc',
  'In stock': '/reports?inStock=true',
  Reports: '/reports?',
  'Open transfers': '/transfers?open=true',
  Disposals: '/disposals?',
  'Desk counts': '/desk?upTo=100',
  'Desk, to review': '/reports?status=pending&order=asc',
  'Desk, matches': '/matches?state=suggested',
  'Desk, claims': '/conversations?kind=claim&waiting=true',
  'Desk, tips': '/conversations?kind=tip&waiting=true',
  'Desk, handovers': '/due-handovers?',
  'Desk, calls': '/calls?',
  'Desk, flags': '/flags?',
};

interface Company {
  staff: ApiClient;
  officeId: string;
}

/** Figures that were not those of the things would be quick for nothing. */
async function requireBalancedBooks(staff: ApiClient, sql: pg.Client): Promise<void> {
  const { offices } = bodyOf(await staff.get<FiguresView>('/figures'));
  const { rows } = await sql.query<{ id: string; count: number }>(
    'select office_id as id, count(*)::int from reports where in_stock group by 1',
  );
  const closingOf = (id: string) => offices.find(({ officeId }) => officeId === id)?.closing;
  if (rows.length !== OFFICES || rows.some(({ id, count }) => closingOf(id) !== count))
    throw new Error('The seeded figures do not match the seeded stock');
}

/** Each size has a database and an API of its own, so that a scan of a table costs what it would. */
async function withCompany<Result>(
  server: string,
  things: number,
  work: (company: Company) => Promise<Result>,
): Promise<Result> {
  const services = await createTestServices({ server });
  const api = new ReunionProcess(['api'], services.env);
  const { pathname } = new URL(services.env.DATABASE_URL ?? '');
  const sql = new pg.Client(Object.assign(new URL(server), { pathname }).href);
  try {
    await Promise.all([api.ready(), sql.connect()]);
    const { admin: staff } = await TestTenant.create(services, 'coaches');
    const { id: officeId } = await addOffice(staff);
    for (let count = 1; count < OFFICES; count++) await addOffice(staff);
    console.log(`Seeding ${things} things…`);
    await seedStock(sql, things);
    await requireBalancedBooks(staff, sql);
    return await work({ staff, officeId });
  } finally {
    await Promise.all([api.stop(), sql.end()]);
    await services.remove();
  }
}

/** The two take turns, so that a change in the machine's speed reaches both. */
async function compare(
  name: string,
  [small, large]: [Company, Company],
  pathOf: (company: Company) => string,
  rounds: number,
): Promise<Figure> {
  // A short queue would not fill its page, and more rows take longer to send whatever is stored.
  const { items } = bodyOf(await small.staff.get<{ items?: unknown[] }>(pathOf(small)));
  if (items?.length === 0) throw new Error(`${name} is empty. Seed more things.`);
  const timeOf = (company: Company): Promise<number> =>
    timed(async () => {
      const path = pathOf(company) + (items ? `&limit=${items.length}` : '');
      const page = bodyOf(await company.staff.get<{ items?: unknown[] }>(path));
      if (page.items?.length !== items?.length) throw new Error(`${name} has pages of two lengths`);
    });

  const times: [number[], number[]] = [[], []];
  for (let round = 0; round < WARM_UP + rounds; round++) {
    times[0].push(await timeOf(small));
    times[1].push(await timeOf(large));
  }
  const [before = 0, after = 0] = times.map((own) => quantile(own.slice(WARM_UP), 0.5));
  const medians = `${after.toFixed(1)} and ${before.toFixed(1)} ms`;
  return { name: `${name}: ${medians}`, value: after / before, unit: 'x', atMost: 2 };
}

async function compareAll(companies: [Company, Company], rounds: number): Promise<Figure[]> {
  const figures: Figure[] = [];
  for (const [name, path] of Object.entries(PAGES)) {
    const filter = path.includes('status=pending') ? 'desk' : 'office';
    const atOffice = ({ officeId }: Company): string => `${path}&${filter}=${officeId}`;
    figures.push(
      await compare(name, companies, () => path, rounds),
      await compare(`${name}, one office`, companies, atOffice, rounds),
    );
  }
  return figures;
}

export function benchStock(args: string[]): Promise<boolean> {
  const options = {
    things: { type: 'string', default: '200000' },
    rounds: { type: 'string', default: '40' },
  } as const;
  const { values } = parseArgs({ args, options });
  const things = Number(values.things);
  const tenth = Math.round(things / 10);
  return withServer((server) =>
    withCompany(server, tenth, (small) =>
      withCompany(server, things, async (large) =>
        printFigures(
          `The median with ${things} things against that with ${tenth}`,
          await compareAll([small, large], Number(values.rounds)),
        ),
      ),
    ),
  );
}
