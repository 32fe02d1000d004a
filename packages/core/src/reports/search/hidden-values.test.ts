import type { Page, ReportView } from '@reunion/contracts';
import {
  ApiClient,
  bodyOf,
  foundDocument,
  foundPerson,
  lostItem,
  type PeopledTenant,
  MAIL_ONLY,
  startPortal,
  type TestPortal,
} from '@reunion/testing/portal';
import fc from 'fast-check';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { LOOKUPS, MISSES, NEAR_MISSES } from './lookup-limit.ts';

const WORDS = [
  'kalisa',
  'karisa',
  'kalisande',
  'kabisa',
  'aline',
  'alina',
  'jean-claude',
  'jean',
  '山田',
  '太郎',
];
const word = fc.constantFrom(...WORDS);
const phone = fc.constantFrom('0788123456', '0788123457', '0722123456');
const shortNumber = fc.constantFrom('4471', '447', '44712', 'a4471', '447l');

let portal: TestPortal;

beforeAll(async () => {
  portal = await startPortal({ env: { ...MAIL_ONLY, RATE_LIMITS: 'on', TRUSTED_PROXIES: '1' } });
  await portal.stopWorker();
});
afterAll(() => portal.stop());

/** What visitors see comes from one seed, and all that is hidden from them from another. */
async function fillWorld({ admin }: PeopledTenant, hiddenSeed: number): Promise<void> {
  const properties = [
    { key: 'name', visibility: 'public', matching: 'name' },
    { key: 'inside', visibility: 'members' },
    { key: 'note', visibility: 'staff' },
    { key: 'serial', visibility: 'staff', type: 'identifier' },
  ].map((property) => ({ label: property.key, type: 'text', searchable: true, ...property }));
  bodyOf(await admin.post('/categories', { key: 'box', name: 'Box', subject: 'item', properties }));

  const shown = fc.sample(fc.tuple(word, word), { seed: 1, numRuns: 12 });
  const secrets = fc.sample(fc.tuple(word, word, word, shortNumber, word, word, phone), {
    seed: hiddenSeed,
    numRuns: 12,
  });
  for (const [index, names] of shown.entries()) {
    const [inside, note, other, serial, caller, keptAt, number] = secrets[index]!;
    const contact = { name: caller, phone: number, email: `${caller}@mail.example` };
    const box = { category: 'box', direction: 'found', occurredOn: '2026-03-01' };
    const comment = `number${index}`;
    await admin.postReport({
      ...box,
      comment,
      contact,
      keptAt,
      properties: { name: names.join(' '), inside, note, serial },
    });
    await admin.postReport({ ...box, audience: 'staff', properties: { name: `${other} ${note}` } });
    if (index % 2 === 0) {
      const place = ['Rwanda', 'South', 'Huye', other];
      await admin.postReport(
        foundPerson({
          audience: 'public',
          comment,
          place,
          properties: { firstName: names[0], age: 40 },
        }),
      );
    }
  }
}

/** All pages, without the ids and times that differ between any two portals. */
async function answersTo(by: ApiClient, query: Record<string, string>): Promise<unknown[]> {
  const answers: unknown[] = [];
  let cursor = '';
  do {
    const params = new URLSearchParams({ ...query, limit: '4', cursor });
    const { status, body } = await by.get<Partial<Page<ReportView>> & { errors?: object }>(
      `/reports?${String(params)}`,
    );
    cursor = body.nextCursor ?? '';
    const items = body.items?.map(({ title, comment, near }) => `${title} ${comment} ${near}`);
    answers.push([status, body.errors, items, cursor.replace(body.items?.at(-1)?.id ?? '', '')]);
  } while (cursor);
  return answers;
}

it('answers a visitor alike in two portals that differ only in what is hidden', async () => {
  const { acme, globex } = portal;
  await fillWorld(acme, 2);
  await fillWorld(globex, 3);
  const typed = fc.oneof(
    word,
    shortNumber,
    fc.constantFrom('kal', 'a', 'karisaa', 'jeanclaude', '=', '#', 'jc', 'mr', 'huye', '山田太郎'),
    fc.constantFrom('kalisa@mail.example', 'aline@mail.example'),
  );
  const words = fc.array(typed, { minLength: 1, maxLength: 3 }).map((all) => all.join(' '));
  const filter = fc.oneof(
    { arbitrary: fc.constant({}), weight: 3 },
    word.map((name) => ({ place: `Rwanda/South/Huye/${name}` })),
    fc
      .tuple(fc.constantFrom('inside', 'note', 'serial'), word)
      .map(([key, value]) => ({ [`properties.${key}`]: value })),
  );
  let differedForStaff = 0;

  await fc.assert(
    fc.asyncProperty(
      words.filter((q) => !/\d.* .*\d/.test(q)),
      filter,
      async (q, filters) => {
        const query = { q, ...filters };
        expect(await answersTo(acme.visitor, query)).toEqual(
          await answersTo(globex.visitor, query),
        );

        if (differedForStaff > 0) return;
        const forStaff = [await answersTo(acme.staff, query), await answersTo(globex.staff, query)];
        if (new Set(forStaff.map((answers) => JSON.stringify(answers))).size > 1)
          differedForStaff++;
      },
    ),
    { seed: 4, numRuns: 50 },
  );
  expect(differedForStaff).toBe(1);

  // Each word that can be a hidden place, contact or shelf, alone and beside one that is shown.
  const beside = WORDS.flatMap((one) => [one, `huye ${one}`, `jean ${one}`]);
  for (const q of [...beside, '0788123456', 'jean 0722123456']) {
    expect(await answersTo(acme.visitor, { q })).toEqual(await answersTo(globex.visitor, { q }));
  }
});

it('counts searching for, saving and writing a number under one limit', async () => {
  const { user, staff, visitor } = portal.acme;
  const document = (documentNumber: string): object => ({
    ...foundDocument({ direction: 'lost' }),
    properties: { nameOnDocument: 'Aline', documentNumber },
  });
  const { id, reference } = await user.postReport(document('1199080012345067'));
  const tries = (n: number): (() => Promise<{ status: number }>)[] => [
    () => user.get('/reports?q=1+1990+8+0012345+0+67'),
    () => user.get(`/reports?q=PC${204_518 + n}`),
    () => user.post('/saved-searches', { filters: { q: `PC${204_518 + n}` } }),
    () => user.post('/reports', document(`A${n}`)),
    () => user.patch(`/reports/${id}`, { properties: { documentNumber: `B${n}` } }),
  ];
  for (let n = 1; n < LOOKUPS.max; n++) expect((await tries(n)[n % 5]!()).status).toBeLessThan(300);

  for (const attempt of tries(0)) expect((await attempt()).status).toBe(429);
  for (const q of ['Galaxy S21', '2019', reference, 'iPhone 13 128GB']) {
    expect((await user.get(`/reports?q=${encodeURIComponent(q)}`)).status).toBe(200);
  }
  const unchanged = { nameOnDocument: 'Alice', documentNumber: `B${LOOKUPS.max - 1}` };
  expect((await user.patch(`/reports/${id}`, { properties: unchanged })).status).toBe(200);

  const statuses = { visitor: new Set(), staff: new Set() };
  for (let n = 0; n <= LOOKUPS.max; n++) {
    statuses.visitor.add((await visitor.get('/reports?q=PC204518')).status);
    statuses.staff.add((await staff.get('/reports?q=PC204518')).status);
  }
  expect(statuses).toEqual({ visitor: new Set([200, 429]), staff: new Set([200]) });
});

describe('visitors at one address', () => {
  const CARD = '1198770054321098';
  /** Each call is a new browser. The address is only ever written in a header. */
  const lookUp = (address: string, q: string) =>
    new ApiClient(portal.port, 'acme.localhost', { 'x-forwarded-for': address }).get(
      `/reports?q=${encodeURIComponent(q)}`,
    );
  async function answered(address: string, numbers: string[]): Promise<number> {
    const answers = await Promise.all(numbers.map((number) => lookUp(address, number)));
    return answers.filter(({ status }) => status === 200).length;
  }
  const nationalIds = (numRuns: number, seed: number): string[] =>
    fc
      .sample(fc.noBias(fc.tuple(fc.nat(40), fc.nat(299_999), fc.nat(99))), { numRuns, seed })
      .map(([year, serial, check]) =>
        [
          1,
          1965 + year,
          8,
          String(serial).padStart(7, '0'),
          0,
          String(check).padStart(2, '0'),
        ].join(''),
      );
  const series = (length: number, numberOf: (n: number) => string): string[] =>
    Array.from({ length }, (_, n) => numberOf(n + 10));

  beforeAll(async () => {
    const properties = { documentType: 'ID', nameOnDocument: 'Keza Ange', documentNumber: CARD };
    await portal.acme.staff.postReport(foundDocument({ properties }));
  });

  it('each look up their own ID, found or not, while one of them guesses', async () => {
    const camp = '192.0.2.1';
    const guesses = series(50, (n) => `12001800999${n}012`);

    expect(await answered(camp, guesses)).toBe(NEAR_MISSES.max);
    expect(await answered(camp, nationalIds(200, 1))).toBe(200);
    expect(
      await answered(
        camp,
        series(80, () => CARD),
      ),
    ).toBe(80);
    expect((await lookUp(camp, CARD)).body.items).toHaveLength(1);
  }, 120_000);

  it.each([
    ['start', (n: number) => `119${n}70054321000`, '192.0.2.2'],
    ['middle', (n: number) => `1198770${n}4321000`, '192.0.2.3'],
    [
      'end, among other words',
      (n: number) => `x${'y'.repeat(n % 5)} 11987700543200${n}`,
      '192.0.2.4',
    ],
    [
      'end, with letters for digits',
      (n: number) =>
        `x${'o'.repeat(n % 5)} ${n % 2 ? 'll' : '11'}9877${n % 3 ? 'OO' : '00'}543200${n}`,
      '192.0.2.9',
    ],
  ])('cannot walk through a number’s %s', async (_, numberOf, address) => {
    expect(await answered(address, series(35, numberOf))).toBe(NEAR_MISSES.max);
  });

  it('learn nothing from a refusal, and get no free guesses from a text that holds them', async () => {
    const guesses = series(35, (n) => `44017700543210${n}`);
    await portal.acme.staff.postReport(lostItem({ comment: guesses.join(' ') }));
    expect((await lookUp('192.0.2.5', guesses[0])).body.items).toHaveLength(1);
    expect(await answered('192.0.2.6', guesses)).toBe(NEAR_MISSES.max);

    await answered(
      '192.0.2.7',
      series(30, (n) => `${CARD.slice(0, 14)}${n}`),
    );
    expect((await lookUp('192.0.2.7', CARD)).status).toBe(429);
  });

  it('get one guess from a search, whatever letters stand around its number', async () => {
    const middle = CARD.slice(1);

    expect((await lookUp('192.0.2.10', `l ${middle}`)).body.items).toHaveLength(1);
    expect((await lookUp('192.0.2.10', `o l ${middle}`)).body.items).toEqual([]);
  });

  it('cannot guess far and wide either', async () => {
    expect(await answered('192.0.2.8', nationalIds(MISSES.max + 5, 2))).toBe(MISSES.max);
  }, 120_000);
});
