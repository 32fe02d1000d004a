import type { ReportView } from '@reunion/contracts';
import { tenantHostRoutes } from '@reunion/core';
import {
  type Account,
  ApiClient,
  bodyOf,
  callsAbout,
  dryRun,
  foundPerson,
  lostPerson,
  mailsTo,
  missingChild,
  reportAs,
  samplePortrait,
  searchByPhoto,
  sendSighting,
  sightingsOf,
  startPortal,
  startWebhookReceiver,
  type TestPortal,
  unzip,
  type WebhookReceiver,
} from '@reunion/testing/portal';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { FEATURES } from './access/features.ts';
import { plugins } from './plugins.ts';

// One case with every kind of record is restricted, and every route is asked for it.

const SECRETS = [
  'Xylandra',
  'Quorvath',
  'Whisperwell',
  'Tipmarker',
  'Notemarker',
  'Flagmarker',
  'Planmarker',
];
const EXPECTATIONS = Object.fromEntries(FEATURES.flatMap(({ routes }) => Object.entries(routes)));
const ROUTES = tenantHostRoutes(plugins).map(({ method, path }) => ({
  method,
  path,
  name: `${method} ${path}`,
}));
const QUERIES = [
  '/reports?q=Xylandra',
  '/reports?q=Xylandro+Quorvat',
  '/reports?status=hidden,open,pending',
  '/reports?sort=reference',
  '/reports?properties.age=7',
  '/matches?state=confirmed',
  '/conversations?waiting=true',
  '/cases?view=urgent',
  '/cases?view=overdue',
  '/cases?view=unowned',
  '/exports/reports.csv?status=hidden,open,pending',
];

let portal: TestPortal;
let acme: TestPortal['acme'];
let receiver: WebhookReceiver;
let colleague: Account;
let key: ApiClient;
let lost: ReportView;
let lookalike: ReportView;
/** The id of its record, by the start of the paths that take one. */
let records: Record<string, string>;
let reportIds: string[];

const restrict = ({ id }: { id: string }, restrictedTo: string[] | null) =>
  acme.staff.patch(`/reports/${id}/case`, { restrictedTo });

async function textOf(client: ApiClient, path: string) {
  const { bytes } = await client.get(path);
  const isArchive = bytes.subarray(0, 2).toString() === 'PK';
  return isArchive ? Object.entries(await unzip(bytes)).join() : bytes.toString();
}

beforeAll(async () => {
  portal = await startPortal({ env: { ALLOWED_NETWORKS: '127.0.0.1/32' } });
  ({ acme } = portal);
  const { admin, staff, user, visitor } = acme;
  colleague = await acme.signUp('staff');
  const properties = { firstName: 'Xylandra', lastName: 'Quorvath', age: 7 };
  lost = await user.postReport(missingChild({ properties }), [await samplePortrait(1)]);
  const twin = await staff.postReport(
    missingChild({ properties, contact: { name: 'Whisperwell', phone: '+33612345678' } }),
  );
  const found = await colleague.postReport(
    foundPerson({ properties: { age: 7 }, facility: 'Whisperwell' }),
  );
  lookalike = await staff.postReport(foundPerson({ properties: { age: 8 } }), [
    await samplePortrait(1, 'other'),
  ]);
  const tip = bodyOf(
    await visitor.post(`/reports/${lost.id}/tips`, { text: 'Tipmarker at http://a.example' }),
  );
  await sendSighting(visitor, lost, { place: 'Whisperwell' }, await samplePortrait(1, 'other'));
  bodyOf(await visitor.post(`/reports/${lost.id}/flags`, { reason: 'wrong', text: 'Flagmarker' }));
  bodyOf(await staff.post(`/reports/${lost.id}/notes`, { text: 'Notemarker' }));
  bodyOf(
    await staff.patch(`/reports/${lost.id}/case`, {
      ownerId: colleague.id,
      nextAction: { text: 'Planmarker', on: '2026-01-01' },
    }),
  );
  bodyOf(await staff.post(`/reports/${lost.id}/alert`, {}));
  bodyOf(await staff.post(`/reports/${twin.id}/merge`, { intoId: lost.id }));
  await acme.settle();
  const [suggested] = bodyOf(await staff.get(`/reports/${lookalike.id}/matches`)).items;
  bodyOf(await staff.post('/matches', { lostId: lost.id, foundId: found.id }));
  const gone = await staff.postReport(lostPerson({ comment: 'Whisperwell' }));
  await acme.settle();
  for (const report of [lost, gone]) bodyOf(await restrict(report, [staff.id]));
  bodyOf(await staff.delete(`/reports/${gone.id}`));

  const [sighting] = await sightingsOf(staff, lost);
  reportIds = [lost.id, twin.id, found.id, gone.id];
  records = {
    '/photos/': lost.photos[0].id,
    '/conversations/': tip.id,
    '/held-messages/': bodyOf(await staff.get(`/conversations/${tip.id}`)).messages[0].id,
    '/matches/': suggested.id,
    '/flags/': bodyOf(await staff.get('/flags')).items[0].id,
    '/calls/': (await callsAbout(staff, twin))[0].id,
    '/sightings/': sighting.id,
    '/attachments/': sighting.photo!.id,
    '/notifications/': bodyOf(await staff.get('/notifications')).items[0].id,
  };
  const scopes = ['reports:write', 'casework:write', 'plugins:write'];
  const { secret } = bodyOf(await admin.post('/api-keys', { name: 'Kiosk', scopes }));
  key = new ApiClient(portal.port, 'acme.localhost', { authorization: `Bearer ${secret}` });
  receiver = await startWebhookReceiver();
  bodyOf(await admin.post('/plugins/webhooks/endpoints', { url: receiver.url, view: 'staff' }));
  await acme.settle();
});
afterAll(() => Promise.all([portal.stop(), receiver.stop()]));

async function leaksTo(client: ApiClient) {
  const marks = [...SECRETS, ...reportIds, ...Object.values(records), lost.reference];
  const lists = ROUTES.filter(({ method, path }) => method === 'GET' && !path.includes(':')).map(
    ({ name, path }) => {
      const { query } = EXPECTATIONS[name];
      return path + (typeof query === 'string' ? query : '');
    },
  );
  const aboutOther = ['matches', 'timeline', 'duplicates'].map(
    (part) => `/reports/${lookalike.id}/${part}`,
  );
  const leaks = [];
  for (const path of [...lists, ...QUERIES, ...aboutOther]) {
    const text = await textOf(client, path);
    // The audit log is whole, with ids and references but no value. PFIF withdraws a person by their id.
    const sought = /audit|pfif|portal\.zip/.test(path) ? SECRETS : marks;
    if (sought.some((mark) => text.includes(mark))) leaks.push(path);
  }
  return leaks;
}

describe.each([
  ['a colleague who filed a part of it', () => colleague],
  ['an admin', () => acme.admin],
  ['an API key', () => key],
])('for %s', (_, client) => {
  it('is in no list, search or export', async () => {
    expect(await leaksTo(client())).toEqual([]);
  });

  it('is refused by every route that takes an id', async () => {
    const served = [];
    for (const { method, path, name } of ROUTES.filter((route) => route.path.includes(':id'))) {
      const own = Object.entries(records).find(([start]) => path.startsWith(start))?.[1];
      for (const id of own ? [own] : reportIds) {
        const ids = new Proxy({}, { get: () => id });
        const json = await Promise.resolve().then(() =>
          EXPECTATIONS[name].json?.({ portal, tenant: acme, id, ids }),
        );
        const { status } = await client().call(method, path.replaceAll(/:\w+/g, id), { json });
        if (status < 400 || status >= 500 || status === 409) served.push([name, status]);
      }
    }

    expect(served).toEqual([]);
  });

  it('is in no count of the desk', async () => {
    expect(Object.values(bodyOf(await client().get('/desk'))).filter(Boolean)).toEqual([]);
  });
});

it('is all there for the staff who are named, which shows that the walk can fail', async () => {
  const paths = (await leaksTo(acme.staff)).map((path) => path.split('?')[0]);

  expect(paths).toEqual(
    expect.arrayContaining([
      '/reports',
      '/matches',
      '/conversations',
      '/flags',
      '/calls',
      '/sightings',
      '/cases',
      '/due-handovers',
      '/notifications',
      '/deleted-reports',
      '/exports/reports.csv',
      '/exports/reports.xlsx',
      `/reports/${lookalike.id}/matches`,
    ]),
  );
});

it('stays its reporter’s, and leaves the public with its alert', async () => {
  expect(await reportAs(acme.user, lost)).toMatchObject({ audience: 'staff', restricted: false });
  expect(await leaksTo(acme.visitor)).toEqual([]);
  expect((await acme.staff.patch(`/reports/${lost.id}`, { audience: 'public' })).body.code).toBe(
    'case_restricted',
  );
});

it('is found by its face only by named staff, and counted only for them', async () => {
  const photo = await samplePortrait(1);
  const [named, other] = [
    await searchByPhoto(acme.staff, photo),
    await searchByPhoto(colleague, photo),
  ];

  expect(named.faces[0].candidates.map(({ reportId }) => reportId)).toEqual([
    lost.id,
    lookalike.id,
  ]);
  expect(other.faces[0].candidates.map(({ reportId }) => reportId)).toEqual([lookalike.id]);
  expect([named.gallerySize, other.gallerySize]).toEqual([2, 1]);
});

it('is no hint of a duplicate, and in no dry run', async () => {
  const hints = await colleague.post('/duplicate-checks', {
    category: 'person',
    direction: 'lost',
    properties: lost.properties,
  });

  expect(hints.body.items).toEqual([]);
  expect(await dryRun(acme.admin, { action: 'erase-account', userId: acme.user.id })).toEqual({
    reports: [],
    claims: [],
    matches: [],
    told: [],
  });
});

it('is left out of the portal’s archive, which says so', async () => {
  const files = await unzip((await acme.admin.get('/exports/portal.zip')).bytes);
  const rest = Object.entries(files)
    .filter(([name]) => !name.includes('audit_'))
    .join();

  expect([...reportIds, ...Object.values(records)].filter((id) => rest.includes(id))).toEqual([]);
  expect(JSON.parse(files['portal.json'].toString()).restrictedReportsLeftOut).toBe(4);
});

it('is mailed to no other staff, and sent to no webhook', async () => {
  const mails = async () => [
    (await mailsTo(portal.dataDir, colleague.email)).length,
    (await mailsTo(portal.dataDir, acme.staff.email)).length,
  ];
  const [others, named] = await mails();
  bodyOf(await acme.user.patch(`/reports/${lost.id}`, { comment: 'Whisperwell again' }));
  bodyOf(await acme.user.post(`/reports/${lost.id}/tips`, { text: 'See http://b.example' }));
  await acme.settle();

  expect(await mails()).toEqual([others, named + 1]);
  expect(receiver.requests.map(({ body }) => body).join()).not.toMatch(/Whisperwell|Xylandra/);
});

it('takes only staff, with whoever restricts it, and pairs only with a report that is restricted alike', async () => {
  const [one, other] = [
    await acme.staff.postReport(lostPerson()),
    await acme.staff.postReport(foundPerson()),
  ];
  const issueOf = async (ids: string[]) => (await restrict(one, ids)).body.errors.restrictedTo.code;

  expect([await issueOf([colleague.id]), await issueOf([acme.staff.id, acme.user.id])]).toEqual([
    'name_yourself',
    'not_staff',
  ]);
  bodyOf(await restrict(one, [acme.staff.id]));
  expect(
    (await acme.staff.patch(`/reports/${one.id}/case`, { ownerId: colleague.id })).body.errors
      .ownerId.code,
  ).toBe('not_named');
  expect((await acme.staff.post('/matches', { lostId: one.id, foundId: other.id })).body.code).toBe(
    'restrictions_differ',
  );
  expect((await restrict(one, null)).body.report).toMatchObject({
    restricted: false,
    audience: 'staff',
  });
});

it('goes to the admins when its last named member leaves, and never to their keys', async () => {
  bodyOf(await acme.admin.patch(`/users/${acme.staff.id}`, { role: 'user' }));
  const statusFor = async (client: ApiClient) => (await client.get(`/reports/${lost.id}`)).status;

  expect([await statusFor(acme.admin), await statusFor(colleague), await statusFor(key)]).toEqual([
    200, 404, 404,
  ]);
});
