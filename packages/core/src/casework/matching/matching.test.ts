import type {
  DuplicateView,
  MatchView,
  NotificationView,
  Page,
  ReportView,
} from '@reunion/contracts';
import { definePlugin, type MatchSignal } from '@reunion/plugin-sdk/server';
import {
  type ApiClient,
  bodyOf,
  foundDocument,
  foundPerson,
  importFile,
  lostItem,
  lostPerson,
  startPortal,
  type TestPortal,
  TestTenant,
} from '@reunion/testing/portal';
import { afterAll, afterEach, beforeAll, describe, expect, it, vi } from 'vitest';
import * as z from 'zod';
import { findTenants } from '../../model/find-tenants.ts';
import { systemScope, transaction } from '../../platform/context.ts';
import { backfillKeysJob } from './backfill-keys.job.ts';
import { countTerms, MOST_CANDIDATES, readPostings } from './key-table.ts';
import { MATCHED_TOGETHER } from './match-in-bulk.ts';
import { wordTerm } from './terms.ts';

const LOOKS_ALIKE = { en: 'They look alike', fr: 'Ils se ressemblent', rw: 'Birasa' };

let portal: TestPortal;
let user: ApiClient;
let staff: ApiClient;
let signalsFor: (reportId: string) => Promise<MatchSignal[]> = async () => [];
let onImport: (reportIds: string[]) => Promise<void> = async () => {};
const created: string[] = [];

const likeness = definePlugin({
  id: 'likeness',
  name: 'Likeness',
  description: 'Gives the signals that a test sets.',
  settings: z.object({}),
  matchSignals: (_, { reportId }) => signalsFor(reportId),
  onImport: (_, reportIds) => onImport(reportIds),
  events: { 'report.created': async (_, { reportId }) => void created.push(reportId) },
});

beforeAll(async () => {
  portal = await startPortal({ plugins: [likeness] });
  ({ user, staff } = portal.acme);
});
afterAll(() => portal.stop());

async function matchesOf(by: ApiClient, { id }: ReportView): Promise<MatchView[]> {
  await portal.acme.settle();
  return bodyOf(await by.get<Page<MatchView>>(`/reports/${id}/matches?limit=100`)).items;
}

async function matchOf(
  by: ApiClient,
  own: ReportView,
  other: ReportView,
): Promise<MatchView | undefined> {
  return (await matchesOf(by, own)).find(({ reportId }) => reportId === other.id);
}

async function newsOf(by: ApiClient, { id }: ReportView): Promise<string[]> {
  await portal.acme.settle();
  const { items } = bodyOf(await by.get<Page<NotificationView>>('/notifications?limit=100'));
  return items.flatMap(({ kind, report }) =>
    report?.id === id && kind.startsWith('match') ? [kind] : [],
  );
}

async function edit(by: ApiClient, { id }: ReportView, changes: object): Promise<void> {
  bodyOf(await by.patch(`/reports/${id}`, changes));
}

function card(direction: 'lost' | 'found', nameOnDocument: string, documentNumber = ''): object {
  const properties = { documentType: 'National ID', nameOnDocument, documentNumber };
  return foundDocument({ direction, properties });
}

async function postCards(name: string): Promise<[ReportView, ReportView]> {
  return [await user.postReport(card('lost', name)), await staff.postReport(card('found', name))];
}

// First, while the table is nearly empty.
it('reads a bounded number of keys for a word that thousands of reports have', async () => {
  const { platform } = portal;
  const busy = await TestTenant.create(portal, 'busy');
  // As after a new tenant's first import, the planner's statistics know only of other tenants.
  await staff.postReport(lostItem());
  await portal.acme.settle();
  await portal.asOwner('analyze match_keys');
  const { id } = await busy.admin.postReport(lostItem({ place: [], properties: { title: 'Cap' } }));
  await busy.settle();
  const copy = `with copies as (
      insert into reports select (jsonb_populate_record(r, jsonb_build_object(
        'id', gen_random_uuid(), 'reference', n::text))).*
      from reports r, generate_series(1, 3000) n where r.id = ? returning id)
    insert into match_keys (key, direction, report_id)
    select key, direction, copies.id from match_keys, copies where report_id = ?`;
  await portal.sql(busy, copy, [id, id]);
  const [tenant] = await findTenants(platform, { id: busy.id });

  const readKeys = () =>
    transaction(systemScope(platform, tenant!), async (ctx) => {
      const sql = `select pg_stat_get_xact_tuples_returned('match_keys_pkey'::regclass)::int as keys`;
      const soFar = async (): Promise<number> =>
        (await ctx.em.execute<{ keys: number }[]>(sql))[0]!.keys;
      const [pool, terms] = [{ view: 'full', subject: 'item' } as const, [wordTerm('cap')]];
      const before = await soFar();
      const search = { direction: 'lost', terms } as const;
      expect((await readPostings(ctx, pool, [search]))(search)).toHaveLength(MOST_CANDIDATES);
      expect((await countTerms(ctx, pool, terms))(wordTerm('cap'))).toBe(1000);
      return (await soFar()) - before;
    });

  const withOldStatistics = await readKeys();
  await portal.asOwner('analyze match_keys');
  for (const keysRead of [withOldStatistics, await readKeys()]) {
    expect(keysRead).toBeGreaterThan(1000);
    expect(keysRead).toBeLessThan(1200);
  }
});

it('suggests a pair to both sides, and tells the owner once however it is edited', async () => {
  const [lost, found] = await postCards('Jean Claude Niyonzima');

  expect(await matchesOf(user, lost)).toMatchObject([{ reportId: found.id, band: 'strong' }]);
  expect(await matchesOf(staff, found)).toMatchObject([{ reportId: lost.id, band: 'strong' }]);

  await edit(staff, found, { properties: { nameOnDocument: 'Diane Ingabire' }, place: [] });
  expect(await matchesOf(user, lost)).toEqual([]);
  await edit(staff, found, { properties: { nameOnDocument: 'Niyonzima Jean Claude' } });
  expect(await matchOf(user, lost, found)).toMatchObject({ band: 'strong' });
  expect(await newsOf(user, lost)).toEqual(['match-suggested']);
});

it('matches reports that arrive together', async () => {
  const names = ['Odette Kampire', 'Valens Gatete', 'Sifa Murekatete', 'Protais Karekezi'];
  const pairs = await Promise.all(
    names.map((name) =>
      Promise.all([user.postReport(card('lost', name)), staff.postReport(card('found', name))]),
    ),
  );

  for (const [lost, found] of pairs) {
    expect(await matchOf(user, lost, found)).toMatchObject({ band: 'strong' });
    expect(await newsOf(user, lost)).toEqual(['match-suggested']);
  }
});

it('stores nothing about values that changed while they were compared', async () => {
  const lost = await user.postReport(card('lost', 'Gaspard Rutayisire'));
  await portal.acme.settle();
  signalsFor = async (id) => {
    signalsFor = async () => [];
    bodyOf(await staff.patch(`/reports/${id}`, { properties: { nameOnDocument: 'Esther Keza' } }));
    return [];
  };
  await staff.postReport(card('found', 'Gaspard Rutayisire'));

  expect(await matchesOf(user, lost)).toEqual([]);
  expect(await newsOf(user, lost)).toEqual([]);
});

it('shows an owner a whole number’s match, and only staff a replaced card’s', async () => {
  const lost = await user.postReport(card('lost', 'Fidele', '1 1985 8 0077123 0 41'));
  const same = await staff.postReport(card('found', 'Illegible', '1198580077123041'));
  const replaced = await staff.postReport(card('found', 'Faded', '1198580077123155'));

  expect(await matchesOf(user, lost)).toMatchObject([{ reportId: same.id, band: 'strong' }]);
  expect(await matchOf(staff, lost, replaced)).toMatchObject({ band: 'strong' });

  await edit(staff, same, { properties: { documentNumber: '1198580077123042' } });
  expect(await matchesOf(user, lost)).toEqual([]);
});

it('takes an O for a 0 as a slip, and finds the pair by the number alone', async () => {
  const lost = await user.postReport(card('lost', 'Ishimwe Gloriose', 'PC401203'));
  const found = await staff.postReport({
    ...card('found', 'G. I.', 'PC4O12O3'),
    place: ['Uganda', 'Western', 'Kabale', 'Central', 'Kigongi', 'Market'],
  });

  const match = await matchOf(staff, lost, found);
  expect(match?.reasons).toContain('The identifying numbers are one typing error apart');
  expect(match?.doubts).not.toContain('The identifying numbers differ');
});

it('holds one number on two people’s cards to possible, and tells nobody', async () => {
  const numbered = (
    direction: 'lost' | 'found',
    documentType: string,
    nameOnDocument: string,
  ): object =>
    foundDocument({
      direction,
      properties: { documentType, nameOnDocument, documentNumber: '20231457' },
    });
  const lost = await user.postReport(numbered('lost', 'Student card', 'Manzi Yves'));
  const found = await staff.postReport(numbered('found', 'Insurance card', 'Akaliza Nadia'));

  for (const by of [user, staff]) {
    expect(await matchOf(by, lost, found)).toMatchObject({
      band: 'possible',
      doubts: expect.arrayContaining(['The names differ']),
    });
  }
  expect(await newsOf(user, lost)).toEqual([]);

  // As an upgrade finds it stored, and with the job that the upgrade queues.
  await portal.sql(
    portal.acme,
    `update matches set assessment = assessment || '{"band": "strong"}',
    shared_assessment = shared_assessment || '{"band": "strong"}' where lost_id = ?`,
    [lost.id],
  );
  const job = `insert into outbox (id, name, lane, payload) values (?, ?, 'bulk', '{}')`;
  await portal.sql(portal.acme, job, [lost.id, backfillKeysJob.name]);
  for (const by of [user, staff]) expect((await matchOf(by, lost, found))?.band).toBe('possible');
});

it('leaves two siblings who score 0.99 as two reports, and tells only staff', async () => {
  const twin = { lastName: 'Mukaruliza', dateOfBirth: '2015-06-07', sex: 'female' };
  const lost = await staff.postReport(lostPerson({ properties: { ...twin, firstName: 'Alice' } }));
  const sister = await user.postReport(
    foundPerson({ properties: { ...twin, firstName: 'Aline' } }),
  );
  const match = await matchOf(staff, lost, sister);

  expect(match).toMatchObject({
    state: 'suggested',
    report: { status: 'pending', mergedIntoId: null },
  });
  expect(match?.score).toBeGreaterThan(0.99);
  expect((await staff.get(`/reports/${lost.id}`)).body).toMatchObject({
    status: 'open',
    mergedIntoId: null,
  });
  expect(await matchesOf(user, sister)).toEqual([]);
  expect(await newsOf(user, sister)).toEqual([]);
  expect(await newsOf(portal.acme.admin, lost)).toEqual(['match-needs-review']);
});

it('does not suggest a rejected match again, nor undo a confirmed one', async () => {
  const [lost, found] = await postCards('Thierry Byiringiro');
  bodyOf(await user.post(`/matches/${(await matchOf(user, lost, found))?.id}/reject`));
  for (const nameOnDocument of ['Rachel Isimbi', 'Thierry Byiringiro']) {
    await edit(staff, found, { properties: { nameOnDocument }, place: [] });
    expect(await matchOf(staff, lost, found)).toBeUndefined();
  }

  bodyOf(await staff.post('/matches', { lostId: lost.id, foundId: found.id }));
  await edit(staff, found, { properties: { nameOnDocument: 'Rachel Isimbi' } });
  expect(await matchOf(user, lost, found)).toMatchObject({ state: 'confirmed' });
});

it('drops a hidden, expired or deleted report at once, and brings it back', async () => {
  const [lost, found] = await postCards('Gaudence Yankurije');
  const path = `/reports/${found.id}`;
  const reopen = (): Promise<unknown> => edit(staff, found, { status: 'open' });

  for (const [remove, restore] of [
    [() => edit(staff, found, { status: 'hidden' }), reopen],
    [() => edit(staff, found, { status: 'expired' }), reopen],
    [() => staff.delete(path), () => staff.post(`${path}/restore`)],
  ] as const) {
    await remove();
    expect((await user.get(`/reports/${lost.id}/matches`)).body.items).toEqual([]);
    await restore();
    expect(await matchOf(user, lost, found)).toMatchObject({ band: 'strong' });
  }
});

it('matches across categories, and counts a tenant’s own attribute', async () => {
  const properties = [
    { key: 'what', label: 'What', type: 'text', visibility: 'public', matching: 'name' },
    { key: 'seat', label: 'Seat', type: 'text', visibility: 'public', matching: 'attribute' },
  ];
  bodyOf(
    await portal.acme.admin.post('/categories', {
      key: 'bus',
      name: 'Bus',
      subject: 'item',
      properties,
    }),
  );
  const onBus = (direction: 'lost' | 'found', seat: string): object =>
    lostItem({ category: 'bus', direction, properties: { what: 'Guitar', seat } });
  const lost = await user.postReport(onBus('lost', '14C'));
  const [same, plain, other] = [
    await staff.postReport(onBus('found', '14c')),
    await staff.postReport(lostItem({ direction: 'found', properties: { title: 'Guitar' } })),
    await staff.postReport(onBus('found', '15C')),
  ];

  expect(await matchesOf(user, lost)).toMatchObject([
    { reportId: same.id, reasons: expect.arrayContaining(['“Seat” is the same']) },
    { reportId: plain.id, doubts: [] },
    { reportId: other.id, doubts: ['“Seat” differs'] },
  ]);
});

it('adds ten suggestions a run, and keeps those that other runs added', async () => {
  const report = (direction: 'lost' | 'found'): Promise<ReportView> =>
    staff.postReport(card(direction, 'Emerance Uwingeneye'));
  const early = await report('lost');
  for (let count = 0; count < 12; count++) await report('found');
  await portal.acme.settle();
  const late = await report('lost');
  await edit(staff, early, { comment: 'Edited' });
  const countOf = async (lost: ReportView): Promise<number> =>
    (await matchesOf(staff, lost)).filter(({ band }) => band !== 'weak').length;

  expect([await countOf(early), await countOf(late)]).toEqual([12, 10]);
});

it('counts a plugin’s signal for staff only, and goes on when the plugin fails', async () => {
  const lost = await user.postReport(lostItem({ place: [], properties: { title: 'Drum' } }));
  await portal.acme.settle();
  signalsFor = async () => [{ reportId: lost.id, band: 'strong', reason: LOOKS_ALIKE }];
  const found = await staff.postReport(
    lostItem({ direction: 'found', properties: { title: 'Ingoma' } }),
  );

  expect(await matchOf(staff, lost, found)).toMatchObject({
    band: 'possible',
    reasons: [LOOKS_ALIKE.en, 'The dates are close'],
  });
  expect(await matchesOf(user, lost)).toEqual([]);

  signalsFor = () => Promise.reject(new Error('Out of order'));
  await edit(staff, found, { properties: { title: 'Drum' } });
  expect((await matchOf(staff, lost, found))?.reasons).toContain(LOOKS_ALIKE.en);
  expect((await matchOf(staff, lost, found))?.doubts).toEqual([]);

  signalsFor = async () => [];
  await edit(staff, found, { properties: { title: 'Ingoma' } });
  expect(await matchOf(staff, lost, found)).toBeUndefined();
});

it('asks a plugin again that did not answer in time', async () => {
  const lost = await user.postReport(lostItem({ place: [], properties: { title: 'Harp' } }));
  await portal.acme.settle();
  const patience = new AbortController();
  const timeout = vi.spyOn(AbortSignal, 'timeout').mockReturnValue(patience.signal);
  signalsFor = () => {
    timeout.mockRestore();
    signalsFor = async () => [{ reportId: lost.id, band: 'strong', reason: LOOKS_ALIKE }];
    return new Promise(() => setImmediate(() => patience.abort()));
  };
  const found = await staff.postReport(
    lostItem({ direction: 'found', properties: { title: 'Inanga' } }),
  );

  expect((await matchOf(staff, lost, found))?.reasons).toContain(LOOKS_ALIKE.en);
  signalsFor = async () => [];
});

it('is sure of a serial number only on things that can be the same', async () => {
  const text = { type: 'text', visibility: 'public' };
  const properties = [
    { key: 'title', label: 'What', ...text },
    { key: 'brand', label: 'Brand', ...text },
    { key: 'serial', label: 'Serial', type: 'identifier', visibility: 'staff' },
  ];
  const { admin } = portal.acme;
  bodyOf(
    await admin.post('/categories', {
      key: 'devices',
      name: 'Devices',
      subject: 'item',
      properties,
    }),
  );

  for (const [serial, ours, theirs, band] of [
    ['356938035643809', { title: 'Tecno Spark' }, { title: 'Phone' }, 'strong'],
    ['490154203237518', { title: 'Phone' }, { title: 'Bicycle' }, 'possible'],
    ['7730418', { title: 'Drill' }, { title: 'Camera' }, 'possible'],
    [
      '8841529',
      { title: 'Radio', brand: 'Sony' },
      { title: 'Radio', brand: 'Philips' },
      'possible',
    ],
    ['9952630', { title: 'Kettle' }, { title: 'Kettle' }, 'strong'],
  ] as const) {
    const lost = await user.postReport(
      lostItem({ category: 'devices', properties: { ...ours, serial } }),
    );
    const found = await staff.postReport(
      lostItem({ category: 'devices', direction: 'found', properties: { ...theirs, serial } }),
    );

    for (const by of [user, staff]) expect((await matchOf(by, lost, found))?.band).toBe(band);
    expect(await newsOf(user, lost)).toEqual(band === 'strong' ? ['match-suggested'] : []);
  }
});

it('matches reports that are older than the key table', async () => {
  const { globex } = portal;
  const lost = await globex.user.postReport(card('lost', 'Aline Uwase'));
  await globex.staff.postReport(card('found', 'Aline Uwase'));
  await globex.settle();
  await portal.sql(globex, 'delete from match_keys; delete from matches');

  const job = `insert into outbox (id, name, lane, payload) values (?, ?, 'bulk', '{}')`;
  await portal.sql(globex, job, [lost.id, backfillKeysJob.name]);
  await globex.settle();

  expect((await globex.user.get(`/reports/${lost.id}/matches`)).body.items).toMatchObject([
    { band: 'strong' },
  ]);
});

describe('an import', () => {
  const KINDS = ['umbrella', 'Samsung phone', 'bag with a zebra', 'watch', 'wallet'];
  const sheetOf = (rows: number): string =>
    [
      'Lost or found,What is it?,Colour,Date,Comment',
      ...Array.from({ length: rows }, (_, row) => {
        const [kind, colour] = [KINDS[row % 5], ['black', 'red', 'blue'][row % 3]];
        const date = `2026-0${1 + (row % 4)}-1${row % 7}`;
        return [row % 2 ? 'lost' : 'found', kind, colour, date, `seat b${row % 13}`].join();
      }),
    ].join('\n');
  const matchesIn = (tenant: TestTenant) =>
    portal.sql<{ shown: boolean }>(
      tenant,
      `select id, assessment ->> 'band' as band, round((assessment ->> 'score')::numeric, 4) as score,
        shared_assessment is not null as shown from matches order by id`,
    );
  const idsIn = async (tenant: TestTenant): Promise<string[]> =>
    (await portal.sql<{ id: string }>(tenant, 'select id from reports order by id')).map(
      ({ id }) => id,
    );

  afterEach(() => {
    onImport = async () => {};
    signalsFor = async () => [];
  });

  it('gets the matches that its reports would get one by one', async () => {
    const depot = await TestTenant.create(portal, 'depot');
    await importFile(depot, sheetOf(60));
    await depot.settle();
    const inBulk = await matchesIn(depot);

    await portal.sql(depot, 'delete from matches');
    await portal.sql(
      depot,
      `insert into outbox (id, name, lane, payload) select gen_random_uuid(), 'match-report',
        'bulk', jsonb_build_object('reportId', id) from reports`,
    );
    await depot.settle();

    expect(inBulk.filter(({ shown }) => shown).length).toBeGreaterThan(3);
    expect(inBulk).toEqual(await matchesIn(depot));
  });

  it('goes to a plugin a page at a time, and says how far it has come', async () => {
    const depot = await TestTenant.create(portal, 'pages');
    const seen: { ids: string[]; matched: number }[] = [];
    onImport = async (ids) => {
      const { items } = bodyOf(await depot.admin.get('/imports'));
      seen.push({ ids, matched: items[0].matched });
    };
    const { id } = await importFile(depot, sheetOf(MATCHED_TOGETHER + 10));
    await depot.settle();

    const ids = await idsIn(depot);
    expect(seen.flatMap((page) => page.ids)).toEqual(ids);
    expect(seen.length).toBeGreaterThan(1);
    expect(seen.map(({ matched }) => matched)).toEqual(seen.map((one) => ids.indexOf(one.ids[0]!)));
    expect(bodyOf(await depot.admin.get(`/imports/${id}`)).matched).toBe(ids.length);
    expect(created.filter((one) => ids.includes(one))).toEqual([]);
  });

  it('falls back to a job a report for a plugin that fails, and for a report that changes', async () => {
    const depot = await TestTenant.create(portal, 'fallback');
    const asked = new Set<string>();
    onImport = () => Promise.reject(new Error('Out of order'));
    signalsFor = async (reportId) => {
      const [phone, umbrella, bag, watch] = await idsIn(depot);
      const isFirst = !asked.has(reportId);
      asked.add(reportId);
      if (reportId === phone && isFirst) throw new Error('Not yet');
      if (reportId === bag && isFirst)
        bodyOf(await depot.admin.patch(`/reports/${bag}`, { properties: { title: 'Kite' } }));
      const other = { [phone!]: umbrella, [bag!]: watch }[reportId];
      return other && (reportId === phone || isFirst)
        ? [{ reportId: other, band: 'strong', reason: LOOKS_ALIKE }]
        : [];
    };
    await importFile(
      depot,
      'Lost or found,What is it?\nlost,Phone\nfound,Umbrella\nlost,Bag\nfound,Watch',
    );
    await depot.settle();

    const ids = await idsIn(depot);
    expect(created).toEqual(expect.arrayContaining(ids));
    const onDesk = await portal.sql(
      depot,
      `select lost_id, found_id from matches where assessment ->> 'band' <> 'weak'`,
    );
    expect(onDesk).toEqual([{ lost_id: ids[0], found_id: ids[1] }]);
  });
});

describe('a merged duplicate', () => {
  const elsewhere = (name: string, number = ''): object => ({
    ...card('lost', name, number),
    place: [],
  });
  const merge = async (duplicate: ReportView, kept: ReportView): Promise<void> => {
    bodyOf(await staff.post(`/reports/${duplicate.id}/merge`, { intoId: kept.id }));
    await portal.acme.settle();
  };

  it('brings its spelling to the kept report, whichever side comes first, and takes it away', async () => {
    const kept = await user.postReport(elsewhere('Mama Kevin'));
    const duplicate = await staff.postReport(elsewhere('Speciose Nyirabagenzi', 'PC730915'));
    const before = await staff.postReport(card('found', 'Speciose Nyirabagenzi'));
    await merge(duplicate, kept);
    const after = await staff.postReport(card('found', 'Nyirabagenzi Speciose', 'PC730915'));

    for (const found of [before, after]) {
      expect(await matchOf(staff, kept, found)).toMatchObject({ band: 'strong' });
      expect(await matchOf(staff, found, duplicate)).toBeUndefined();
    }
    expect(await matchesOf(user, kept)).toEqual([]);
    expect(await newsOf(user, kept)).toEqual([]);

    const draft = {
      category: 'document',
      direction: 'lost',
      properties: { nameOnDocument: 'Speciose Nyirabagenzi' },
    };
    expect((await staff.post('/duplicate-checks', draft)).body.items).toMatchObject([
      { report: { id: kept.id } },
    ]);
    expect((await user.post('/duplicate-checks', draft)).body.items).toEqual([]);

    bodyOf(await staff.post(`/reports/${duplicate.id}/unmerge`));
    for (const found of [before, after]) {
      expect(await matchOf(staff, kept, found)).toBeUndefined();
      expect(await matchOf(staff, duplicate, found)).toMatchObject({ band: 'strong' });
    }
  });

  it.each([
    ['deleted', 'Anastase Rwabukumba', (id: string) => staff.delete(`/reports/${id}`)],
    [
      'erased',
      'Perpetue Kabagwira',
      (id: string) => portal.acme.admin.post(`/reports/${id}/erase`),
    ],
  ])('takes its matches along when it is %s', async (_, name, remove) => {
    const kept = await user.postReport(elsewhere('Papa Bruno'));
    const duplicate = await staff.postReport(elsewhere(name));
    await merge(duplicate, kept);
    const found = await staff.postReport(card('found', name));
    expect(await matchOf(staff, kept, found)).toMatchObject({ band: 'strong' });

    bodyOf(await remove(duplicate.id));

    expect(await matchOf(staff, kept, found)).toBeUndefined();
  });
});

describe('duplicates', () => {
  async function check(by: ApiClient, draft: object): Promise<string[]> {
    const { items } = bodyOf(await by.post<Page<DuplicateView>>('/duplicate-checks', draft));
    return items.map(({ report }) => report.id);
  }

  it('are pointed out from a half-filled form, in the same direction only', async () => {
    const properties = { firstName: 'Consolée', lastName: 'Nyiraneza' };
    const first = await staff.postReport(lostPerson({ properties }));
    await staff.postReport(
      foundPerson({ audience: 'public', properties: { ...properties, age: 40 } }),
    );
    const draft = {
      category: 'person',
      direction: 'lost',
      properties: { firstName: 'nyiraneza consolee', age: 'about' },
    };

    expect(bodyOf(await user.post('/duplicate-checks', draft)).items).toMatchObject([
      {
        report: { id: first.id },
        band: 'strong',
        reasons: ['The full name is the same'],
        doubts: [],
      },
    ]);
    const second = await staff.postReport(lostPerson({ properties }));
    const { items } = bodyOf(
      await staff.get<Page<DuplicateView>>(`/reports/${second.id}/duplicates`),
    );
    expect(items.map(({ report }) => report.id)).toEqual([first.id]);
  });

  it('are found by a number only by the reporter and staff', async () => {
    const { id } = await user.postReport(card('lost', 'Modeste Gasana', 'PC481516'));
    const draft = {
      category: 'document',
      direction: 'lost',
      properties: { documentNumber: 'pc 481516' },
    };
    const stranger = await portal.acme.signUp();

    expect(await Promise.all([user, staff, stranger].map((by) => check(by, draft)))).toEqual([
      [id],
      [id],
      [],
    ]);
  });

  it('name a category that does not exist', async () => {
    const { status, body } = await user.post('/duplicate-checks', {
      category: 'ship',
      direction: 'lost',
    });

    expect([status, Object.keys(body.errors)]).toEqual([422, ['category']]);
  });
});
