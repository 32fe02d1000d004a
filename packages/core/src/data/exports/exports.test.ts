import type { ReportView } from '@reunion/contracts';
import {
  bodyOf,
  commitImport,
  formWith,
  foundDocument,
  foundItem,
  importFile,
  lostPerson,
  plainPhoto,
  sendImport,
  startPortal,
  type TestPortal,
  TestTenant,
  unzip,
} from '@reunion/testing/portal';
import fc from 'fast-check';
import { NIL } from 'uuid';
import { afterAll, beforeAll, expect, it, vi } from 'vitest';
import { BATCH_SIZE, fullBatchOf } from '../imports/staged-rows.ts';

const EVERY_STATUS = 'status=pending,open,resolved,hidden,expired';
const OPTIONS = ['red', 'a; b', '=1', 'N/A'];
// Its labels and keys are those of a report's own columns, and of other categories.
const PARCEL = {
  key: 'parcel',
  name: 'Parcel',
  subject: 'item',
  properties: [
    { key: 'status', label: 'Date', type: 'text' },
    { key: 'story', label: 'Comment', type: 'longText' },
    { key: 'weight', label: 'Colour', type: 'number' },
    { key: 'due', label: '=Due', type: 'date' },
    { key: 'sealed', label: 'Sealed', type: 'boolean' },
    { key: 'tape', label: 'Tape', type: 'select', options: OPTIONS },
    { key: 'marks', label: 'Marks', type: 'multiSelect', options: OPTIONS },
    { key: 'phone', label: 'Phone', type: 'phone' },
    { key: 'serial', label: 'Serial', type: 'identifier' },
  ].map((property) => ({ ...property, visibility: 'staff' })),
};

const pieces = [
  '=',
  '+',
  '-',
  '@',
  "'",
  '"',
  ',',
  ';',
  '\t',
  '\n',
  '\r\n',
  ' ',
  '/',
  '>',
  '\\',
  '0',
  '42',
  '#N/A',
  '_x0041_',
  '<&',
  'é',
  '李',
  '🙏',
  '\u2028',
  'Gasabo',
  'Rwanda',
];
const text = fc.array(fc.constantFrom(...pieces), { maxLength: 5 }).map((parts) => parts.join(''));
const date = fc
  .date({ min: new Date('1900-01-01'), max: new Date('2026-03-01'), noInvalidDate: true })
  .map((day) => day.toISOString().slice(0, 10));
const parcel = fc.record({
  category: fc.constant('parcel'),
  direction: fc.constantFrom('lost', 'found'),
  audience: fc.constantFrom('public', 'members', 'staff'),
  occurredOn: date,
  place: fc.array(text, { maxLength: 4 }),
  comment: text,
  keptAt: text,
  contact: fc.option(
    fc.record({
      name: text,
      email: fc.constantFrom('', 'a+b@example.org'),
      phone: fc.constantFrom('', '0788123456'),
      showEmail: fc.boolean(),
    }),
    { nil: undefined },
  ),
  properties: fc.record(
    {
      status: text,
      story: text,
      weight: fc.oneof(
        fc.integer().map((grams) => grams / 1000),
        fc.double({ noNaN: true, noDefaultInfinity: true }),
      ),
      due: date,
      sealed: fc.boolean(),
      tape: fc.constantFrom(...OPTIONS),
      marks: fc.subarray(OPTIONS),
      phone: fc.constantFrom('0788123456', '+33612345678'),
      serial: fc.constantFrom(
        '1199080012345067',
        '1199080012345060',
        '007',
        'AB-12',
        '-',
        '1.5E+3',
        '1.19908E+15',
        '1,234,567',
        '12345678.00',
        "'0123",
      ),
    },
    { requiredKeys: [] },
  ),
});

let portal: TestPortal;
let count = 0;

async function newTenant() {
  const tenant = await TestTenant.create(portal, `exports${++count}`);
  bodyOf(await tenant.admin.post('/categories', PARCEL));
  return tenant;
}

function contentOf(report: ReportView) {
  const {
    reference,
    category,
    direction,
    status,
    outcome,
    audience,
    occurredOn,
    place,
    comment,
    keptAt,
    contact,
    properties,
  } = report;
  return {
    reference,
    category,
    direction,
    status,
    outcome,
    audience,
    occurredOn,
    place,
    comment,
    keptAt,
    contact,
    properties,
  };
}
const everything = async ({ admin }: TestTenant) =>
  (await admin.listReports(`order=asc&${EVERY_STATUS}`)).map(contentOf);

beforeAll(async () => {
  // Without the lane of the matcher's jobs for imports.
  portal = await startPortal({
    plugins: (await import('@reunion/api')).plugins.filter(({ id }) =>
      ['places-rwanda', 'pfif', 'posters'].includes(id),
    ),
    env: { WORKER_LANES: 'mail,normal' },
  });
});
afterAll(() => portal.stop());

it('changes nothing in an export and an import, here or in another portal', async () => {
  const source = await newTenant();
  const given = [
    foundDocument({ comment: '=HYPERLINK("http://example.org")' }),
    lostPerson({
      properties: { firstName: 'François', dateOfBirth: '1990-03-01', sex: 'male', marks: 'a\nb' },
    }),
    ...[
      { age: '30 months', dateOfBirth: '2023-09' },
      { age: '3-5', dateOfBirth: '~2021' },
      { age: '~60', dateOfBirth: '1962' },
      { age: '<1' },
      { age: 0 },
    ].map((rough) => lostPerson({ properties: { firstName: 'Keza', ...rough } })),
    ...fc.sample(parcel, { seed: 7, numRuns: 60 }),
  ];
  for (const [at, report] of given.entries()) {
    const { id } = await source.admin.postReport(report);
    if (at % 10 === 9)
      bodyOf(
        await source.admin.patch(`/reports/${id}`, {
          status: ['resolved', 'hidden', 'expired'][at % 3],
        }),
      );
  }
  const before = await everything(source);

  for (const [ending, language] of [
    ['csv', 'en'],
    ['xlsx', 'fr'],
  ]) {
    const { bytes } = await source.admin.get(
      `/exports/reports.${ending}?language=${language}&${EVERY_STATUS}`,
    );
    const target = await newTenant();

    expect((await importFile(target, bytes)).errors).toEqual([]);
    expect(await everything(target)).toEqual(before);
    expect((await importFile(source, bytes, { category: 'parcel' })).counts).toMatchObject({
      known: given.length,
    });
  }
  expect(await everything(source)).toEqual(before);
});

it('writes and reads choices by their labels, also renamed and removed ones', async () => {
  const tenant = await newTenant();
  const { admin } = tenant;
  const tape = { key: 'tape', label: 'Tape', type: 'select', visibility: 'public' };
  const box = { key: 'box', name: 'Box', subject: 'item' };
  bodyOf(
    await admin.post('/categories', {
      ...box,
      properties: [{ ...tape, options: ['Blue', 'Red'] }],
    }),
  );
  const post = (value: string) =>
    admin.postReport(foundItem({ category: 'box', properties: { tape: value } }));
  await post('Blue');
  await post('Red');
  const optionLabels = [
    { value: 'Blue', label: 'Navy', translations: { fr: 'Marine' } },
    { value: 'Blue2', label: 'Blue' },
  ];
  const { version } = bodyOf(await admin.get('/categories/box'));
  const properties = [{ ...tape, options: ['Blue', 'Blue2'], optionLabels }];
  bodyOf(await admin.put('/categories/box', { name: 'Box', version, properties }));
  await post('Blue2');

  for (const [language, navy] of [
    ['en', 'Navy'],
    ['fr', 'Marine'],
  ]) {
    const { bytes } = await admin.get(
      `/exports/reports.csv?category=box&order=asc&language=${language}`,
    );
    const { rows } = bodyOf(await sendImport(admin, bytes, { category: 'box' }));

    expect(bytes.toString().match(/Navy|Marine|Red|Blue2?/g)).toEqual([navy, 'Red', 'Blue']);
    expect(rows.map((row) => row.properties.tape)).toEqual(['Blue', 'Red', 'Blue2']);
  }
  expect(await importFile(tenant, 'Tape\nblue\nRed\nGreen', { category: 'box' })).toMatchObject({
    counts: { added: 2 },
    errors: [{ row: 4, message: expect.stringMatching(/Navy, Blue$/) }],
  });
});

it('takes the filters of the list, refuses a bad one, and is audited', async () => {
  const { staff, admin } = portal.acme;
  const { reference } = await staff.postReport(foundDocument({ comment: '=1+1' }));
  await staff.postReport(foundItem());

  const { bytes, headers } = await staff.get('/exports/reports.csv?category=document&q=niyonzima');

  expect(headers['content-disposition']).toMatch(/^attachment; filename="?acme-reports-.*\.csv/);
  expect(bytes.toString().split('\r\n')).toEqual([
    expect.stringContaining(',Document Type,Name on Document,Place of Issue on Document,'),
    `${reference},document,found,open,,2026-03-01,Rwanda / Kigali / Gasabo / Remera / Rukiri I / Amajyambere,National ID,Jean Claude Niyonzima,Huye,'1199080012345067,'=1+1,,public,,,,,`,
    '',
  ]);
  expect((await staff.get('/exports/reports.csv?properties.nothing=1')).status).toBe(422);
  expect((await admin.get('/audit?kind=export')).body.items).toMatchObject([
    { action: 'reports.exported', fields: ['q', 'category'] },
  ]);
});

it('refuses a visitor of a private portal', async () => {
  const tenant = await newTenant();
  bodyOf(await tenant.admin.patch('/tenant', { private: true }));

  for (const path of ['reports.csv', 'reports.xlsx', 'portal.zip']) {
    expect((await tenant.visitor.get(`/exports/${path}`)).status).toBe(401);
  }
});

it('gives an admin the whole portal without its secrets, and another portal can take its sheets and photos', async () => {
  const { globex } = portal;
  const report = await globex.user.postReport(foundItem({ staffOnlyUploads: [1] }), [
    await plainPhoto(),
    await plainPhoto('#123456'),
  ]);
  bodyOf(await globex.staff.post(`/reports/${report.id}/notes`, { text: 'Smells of fish' }));

  const { bytes } = await globex.admin.get('/exports/portal.zip');
  const files = await unzip(bytes);
  const target = await newTenant();
  const { id } = bodyOf(await sendImport(target.admin, files['sheets/item.csv']!));
  bodyOf(
    await target.admin.call('PUT', `/imports/${id}/photos`, { form: formWith('file', [bytes]) }),
  );
  expect(await commitImport(target.admin, id)).toMatchObject({ errors: [], failure: null });

  expect(JSON.parse(String(files['portal.json']))).toMatchObject({
    format: 'reunion-portal',
    version: 1,
    slug: 'globex',
  });
  expect(JSON.parse(String(files['data/reports.jsonl']))).toMatchObject({
    id: report.id,
    occurredOn: '2026-03-01',
  });
  expect(String(files['data/timeline_entries.jsonl'])).toContain('Smells of fish');
  expect(files[`photos/${report.photos[0]!.id}.jpg`]).toEqual(
    (await globex.admin.fetch('GET', report.photos[0]!.url)).bytes,
  );
  expect(Object.values(files).join('')).not.toMatch(/argon2|acme/);
  expect(await target.admin.listReports()).toMatchObject([
    {
      reference: report.reference,
      photos: [{ width: 120, staffOnly: false }, { staffOnly: true }],
    },
  ]);
});

it('gives a user all that is stored of theirs, also a report that they deleted', async () => {
  const { acme } = portal;
  const me = await acme.signUp();
  const report = await me.postReport(foundItem({ comment: 'deleted' }), [await plainPhoto()]);
  bodyOf(await me.delete(`/reports/${report.id}`));
  bodyOf(await me.patch('/me/alerts', { topic: 'claims', mail: false }));
  const other = await acme.user.postReport(foundItem({ contact: { email: me.email } }));
  bodyOf(await me.post('/messages', { name: 'T', email: 't@example.org', text: 'by me' }));
  bodyOf(await acme.visitor.post('/messages', { name: 'Eric', email: me.email, text: 'by Eric' }));

  const files = await unzip((await me.get('/me/data.zip')).bytes);

  expect(JSON.parse(String(files['data/reports.jsonl']))).toMatchObject({
    comment: 'deleted',
    deletedAt: expect.any(String),
  });
  expect(Object.keys(files)).toContain(`photos/${report.photos[0]!.id}.jpg`);
  expect(JSON.parse(String(files['data/messages.jsonl']))).toMatchObject({ text: 'by me' });
  expect(JSON.parse(String(files['account.json']))).toMatchObject({
    mutedAlerts: [{ topic: 'claims', channel: 'mail' }],
    contactOf: [{ reference: other.reference, confirmed: false }],
  });
});

it.each([
  '/me/data.zip',
  '/exports/portal.zip',
  '/exports/reports.csv',
  '/exports/reports.xlsx',
  `/imports/${NIL}/rejected.csv`,
  '/plugins/pfif/export.xml',
  `/plugins/posters/reports/${NIL}/label`,
])('sends a browser that is signed out from %s to the sign-in page', async (path) => {
  const { visitor } = portal.acme;
  const headers = { accept: 'text/html,application/xhtml+xml,*/*;q=0.8' };

  const followed = await visitor.call('GET', path, { headers });

  expect([followed.status, followed.headers.location]).toEqual([302, '/signin']);
  expect((await visitor.get(path)).body.code).toBe('not_signed_in');
});

it('tells a browser in a page why any other download is refused', async () => {
  const headers = { accept: 'text/html' };

  const refused = await portal.acme.user.call('GET', '/exports/portal.zip', { headers });

  expect([refused.status, refused.headers['content-type']]).toEqual([
    403,
    'text/html; charset=utf-8',
  ]);
});

it('gives a user their own data, and nobody else’s', async () => {
  const { acme } = portal;
  const [me, other] = [await acme.signUp(), await acme.signUp()];
  const mine = await me.postReport(foundItem({ comment: 'my words' }), [await plainPhoto()]);
  const theirs = await other.postReport(foundItem({ comment: 'their words' }), [
    await plainPhoto(),
  ]);
  bodyOf(await me.post(`/reports/${theirs.id}/tips`, { text: 'my tip' }));
  bodyOf(await other.post(`/reports/${mine.id}/tips`, { text: 'their tip' }));
  bodyOf(await acme.staff.post(`/reports/${mine.id}/notes`, { text: 'their note' }));

  const files = await unzip((await me.get('/me/data.zip')).bytes);

  const all = Object.values(files).join('');
  for (const part of [me.email, 'my words', 'my tip']) expect(all).toContain(part);
  for (const part of [other.email, 'their ', 'argon2']) expect(all).not.toContain(part);
  expect(Object.keys(files).filter((name) => name.startsWith('photos/'))).toEqual([
    `photos/${mine.photos[0]!.id}.jpg`,
  ]);
});

it('previews and exports the same rows in short slices while another tenant is served', async () => {
  const [tenant, other] = [await newTenant(), await newTenant()];
  const titles = Array.from({ length: 120 }, (_, row) => `Umbrella ${row}`);
  const sheet = ['Item,Date', ...titles.map((title) => `${title},2026-03-01`)].join('\n');
  await importFile(tenant, sheet);
  const { pacer } = portal.platform;
  const slice = pacer.slice.bind(pacer);
  const sizes: number[] = [];
  vi.spyOn(pacer, 'slice').mockImplementation(async (party, fullSize, work) => {
    await other.visitor.get('/reports');
    // On PostgreSQL an import's batches are larger, and a tenth of one would hold this whole sheet.
    const scaled = fullSize === fullBatchOf(portal) ? BATCH_SIZE : fullSize;
    return slice(party, scaled, (size) => {
      if (party.viewer.userId) sizes.push(size);
      return work(size);
    });
  });
  const shortSlices = (): number => sizes.splice(0).filter((size) => size === 50).length;

  const csv = (await tenant.admin.get('/exports/reports.csv')).bytes.toString();
  expect(csv.match(/Umbrella \d+/g)).toEqual(titles);
  expect(shortSlices()).toBeGreaterThanOrEqual(3);

  const archive = await unzip((await tenant.admin.get('/exports/portal.zip')).bytes);
  expect(archive['data/reports.jsonl']!.toString().match(/Umbrella \d+/g)).toEqual(titles);

  sizes.length = 0;
  expect(bodyOf(await sendImport(tenant.admin, sheet)).counts).toMatchObject({
    total: 120,
    known: 120,
  });
  // Three to store the rows, and three to check them.
  expect(shortSlices()).toBeGreaterThanOrEqual(6);
});
