import type { Page, ReportView } from '@reunion/contracts';
import {
  type ApiClient,
  bodyOf,
  foundDocument,
  foundPerson,
  type PeopledTenant,
  MAIL_ONLY,
  startPortal,
  type TestPortal,
} from '@reunion/testing/portal';
import fc from 'fast-check';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { LOOKUPS } from './lookup-limit.ts';

const WORDS = ['kalisa', 'karisa', 'kalisande', 'kabisa', 'aline', 'alina', 'jean-claude', 'jean'];
const word = fc.constantFrom(...WORDS);
const shortNumber = fc.constantFrom('4471', '447', '44712', 'a4471');

let portal: TestPortal;

beforeAll(async () => {
  portal = await startPortal({ env: { ...MAIL_ONLY, RATE_LIMITS: 'on' } });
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
  const secrets = fc.sample(fc.tuple(word, word, word, shortNumber), {
    seed: hiddenSeed,
    numRuns: 12,
  });
  for (const [index, names] of shown.entries()) {
    const [inside, note, other, serial] = secrets[index]!;
    const box = { category: 'box', direction: 'found', occurredOn: '2026-03-01' };
    const comment = `number${index}`;
    await admin.postReport({
      ...box,
      comment,
      properties: { name: names.join(' '), inside, note, serial },
    });
    await admin.postReport({ ...box, audience: 'staff', properties: { name: `${other} ${note}` } });
    if (index % 4 === 0) {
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
    const items = body.items?.map(({ title, comment }) => `${title} ${comment}`);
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
    fc.constantFrom('kal', 'a', 'karisaa', 'jeanclaude', '=', '#'),
  );
  const words = fc.array(typed, { minLength: 1, maxLength: 2 }).map((all) => all.join(' '));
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
