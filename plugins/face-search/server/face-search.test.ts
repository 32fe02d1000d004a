import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import type { MatchView, Page } from '@reunion/contracts';
import {
  type ApiClient,
  bodyOf,
  formWith,
  foundPerson,
  groupPhoto,
  lostItem,
  lostPerson,
  plainPhoto,
  type SamplePerson,
  samplePortrait,
  searchByPhoto,
  startPortal,
  type TestPortal,
  TestTenant,
} from '@reunion/testing/portal';
import { afterAll, beforeAll, beforeEach, describe, expect, it, onTestFinished } from 'vitest';

const SEARCHES = '/plugins/face-search/searches';

let portal: TestPortal;
let tenant: TestTenant;
let user: ApiClient;
let tenants = 0;

beforeAll(async () => {
  portal = await startPortal({ env: { RATE_LIMITS: 'on' } });
});
afterAll(() => portal.stop());
beforeEach(async () => {
  tenant = await TestTenant.create(portal, `faces${++tenants}`);
  user = await tenant.signUp();
});

async function report(person: SamplePerson, details = lostPerson(), by = tenant.admin) {
  const posted = await by.postReport(details, [await samplePortrait(person)]);
  await tenant.settle();
  return posted;
}

const searchFor = async (person: SamplePerson, by = user) =>
  searchByPhoto(by, await samplePortrait(person, 'other'));
const found = async (person: SamplePerson, by = user) =>
  (await searchFor(person, by)).faces[0]!.candidates.map(({ reportId }) => reportId);
const configure = (body: object) => tenant.admin.put('/tenant/plugins/face-search', body);

async function vectorsStored() {
  const [counts] = await portal.sql(
    tenant,
    `select (select count(*) from embeddings)::int as embeddings,
      (select count(*) from vector_points)::int as indexed`,
  );
  return counts;
}

it('puts a person’s report first for another photo of them, in their tenant only', async () => {
  const reports = [await report(0), await report(1), await report(2), await report(3)];

  const search = await searchFor(1);

  expect(search).toMatchObject({ status: 'done', model: 'dlib-resnet', gallerySize: 4 });
  expect(search.faces[0]!.candidates[0]).toMatchObject({
    reportId: reports[1]!.id,
    band: 'strong',
    photoId: reports[1]!.photos[0]!.id,
    report: { title: 'Aline Uwase', contact: null },
  });
  expect(await searchFor(1, portal.acme.staff)).toMatchObject({
    gallerySize: 0,
    faces: [{ candidates: [] }],
  });
});

it('gives the same answers while the index has lost its points, and refills it', async () => {
  await report(0);
  await report(1);
  await report(2, foundPerson());
  const askers = [user, tenant.admin];
  const answerTo = async (asker: ApiClient) => {
    const { gallerySize, faces } = await searchFor(2, asker);
    return { gallerySize, candidates: faces[0]!.candidates };
  };
  const before = await Promise.all(askers.map(answerTo));
  expect(before.map(({ gallerySize }) => gallerySize)).toEqual([2, 3]);

  // As an index does that is kept apart from the database.
  const { vectorIndex } = portal.platform;
  vectorIndex.findMissing = async (_tenantId, _space, ids) => ids;
  onTestFinished(() => {
    delete vectorIndex.findMissing;
  });

  for (const [at, asker] of askers.entries()) {
    await portal.sql(tenant, 'delete from vector_points');
    expect(await answerTo(asker)).toEqual(before[at]);
    await tenant.settle();
    expect(await vectorsStored()).toEqual({ embeddings: 3, indexed: 3 });
  }
});

it('finds a case by the photo of its merged duplicate, for staff, until the case ends', async () => {
  const { admin } = tenant;
  const named = (firstName: string) => ({ place: [], properties: { firstName } });
  const kept = await user.postReport(lostPerson(named('Alice Mukaruliza')), [await plainPhoto()]);
  const duplicate = await report(1, lostPerson(named('Mama Kevin')));
  const change = async (path: string, body?: object) => {
    bodyOf(await admin.post(`/reports/${duplicate.id}/${path}`, body));
    await tenant.settle();
  };
  const matched = async () => {
    await tenant.settle();
    const { items } = bodyOf(await admin.get<Page<MatchView>>(`/reports/${kept.id}/matches`));
    return items
      .filter(({ reasons }) => reasons.join().includes('faces'))
      .map(({ reportId }) => reportId);
  };
  await change('merge', { intoId: kept.id });

  expect((await searchFor(1, admin)).faces[0]!.candidates).toMatchObject([
    { reportId: kept.id, report: { id: kept.id }, photo: { id: duplicate.photos[0]!.id } },
  ]);
  expect(await searchFor(1)).toMatchObject({ gallerySize: 0, faces: [{ candidates: [] }] });

  const sighted = await admin.postReport(foundPerson(named('')), [
    await samplePortrait(1, 'other'),
  ]);
  expect(await matched()).toEqual([sighted.id]);
  await change('unmerge');
  expect(await matched()).toEqual([]);
  await change('merge', { intoId: kept.id });
  expect(await matched()).toEqual([sighted.id]);

  // As a duplicate is left by a version that did not embed them.
  await portal.stopWorker();
  await portal.sql(tenant, 'delete from embeddings where report_id = ?', [duplicate.id]);
  await portal.sql(
    tenant,
    `update plugin_values set value = value - 'coverage' where key = 'models'`,
  );
  await portal.startWorker();
  await tenant.settle();
  expect(await vectorsStored()).toEqual({ embeddings: 2, indexed: 2 });

  bodyOf(await admin.patch(`/reports/${kept.id}`, { status: 'resolved', outcome: 'reunited' }));
  await tenant.settle();
  expect(await vectorsStored()).toEqual({ embeddings: 1, indexed: 1 });
});

it('brings a face to the desk under any name, and is sure under one spelled differently', async () => {
  const named = (firstName: string) => ({ place: [], properties: { firstName } });
  const lost = await report(1, lostPerson(named('Alice Mukaruliza')));
  const again = await samplePortrait(1, 'other');
  const post = async (name: string, photo: Buffer) =>
    (await tenant.admin.postReport(foundPerson({ ...named(name), audience: 'public' }), [photo]))
      .id;
  const [respelled, nameless, renamed] = [
    await post('Mukaruriza Alise', again),
    await post('', again),
    await post('Diane Ingabire', again),
  ];
  await post('', await samplePortrait(3));
  const desk = async () => {
    await tenant.settle();
    return (await tenant.admin.get('/matches')).body.items;
  };
  const reasons = expect.arrayContaining(['The faces in the photos are very alike']);
  const expected = [
    { found: { id: respelled }, reasons, band: 'strong' },
    { found: { id: nameless }, reasons },
    { found: { id: renamed }, reasons, doubts: ['The names differ'] },
  ];

  expect(await desk()).toMatchObject(expected);
  await tenant.admin.patch(`/reports/${lost.id}`, { status: 'hidden' });
  expect(await desk()).toEqual([]);
  await tenant.admin.patch(`/reports/${lost.id}`, { status: 'open' });
  expect(await desk()).toMatchObject(expected);
});

it('gives staff the ten nearest reports, one entry each, and users no weak ones', async () => {
  const photo = await samplePortrait(4);
  for (let count = 0; count < 11; count++)
    await tenant.admin.postReport(lostPerson(), [photo, photo]);
  await tenant.settle();

  const { candidates } = (await searchFor(0, tenant.admin)).faces[0]!;

  expect(new Set(candidates.map(({ reportId }) => reportId)).size).toBe(10);
  expect(candidates.map(({ band }) => band)).toEqual(Array(10).fill('weak'));
  expect(await found(0)).toEqual([]);
});

it('searches each face of a group, and indexes each face of a report', async () => {
  const middle = await report(1);

  const { faces } = await searchByPhoto(user, await groupPhoto());

  const leftToRight = faces.toSorted((a, b) => a.box.x - b.box.x);
  const strong = leftToRight.map(({ candidates }) =>
    candidates.find(({ band }) => band === 'strong'),
  );
  expect(strong.map((candidate) => candidate?.reportId)).toEqual([undefined, middle.id, undefined]);

  const group = await tenant.admin.postReport(lostPerson(), [await groupPhoto()]);
  await tenant.settle();
  const [candidate] = (await searchFor(2)).faces[0]!.candidates;
  expect(candidate!.reportId).toBe(group.id);
  expect(candidate!.box.x).toBeCloseTo(leftToRight[2]!.box.x, 1);
});

it('keeps two look-alikes as two reports', async () => {
  const twins = [await report(0), await report(0)];

  expect((await found(0)).toSorted()).toEqual(twins.map(({ id }) => id));
});

it('says that there is no face, and refuses what is no photo', async () => {
  const refusal = async (files: Buffer[]) =>
    (await user.call('POST', SEARCHES, { form: formWith('photo', files) })).body;

  expect(await searchByPhoto(user, await plainPhoto())).toMatchObject({
    status: 'done',
    faces: [],
  });
  expect((await refusal([Buffer.from('text')])).code).toBe('photo_not_an_image');
  expect((await refusal([])).errors.photo.code).toBe('photo_required');
});

it('deletes the query photo when the search ends, and audits the search', async () => {
  const { id } = await searchFor(0);

  expect(readdirSync(join(portal.dataDir, 'photos', tenant.id))).toEqual([]);
  expect(
    await portal.sql(tenant, 'select action from audit_entries where subject_id = ?', [id]),
  ).toEqual([{ action: 'face-search/searched' }]);
});

it('indexes no photo of an item', async () => {
  await report(0, lostItem());

  expect(await vectorsStored()).toEqual({ embeddings: 0, indexed: 0 });
});

it('follows a change of photo', async () => {
  const { id, photos } = await report(0);

  const form = formWith('photos', [await samplePortrait(3)], { removePhotos: [photos[0]!.id] });
  await tenant.admin.call('PATCH', `/reports/${id}`, { form });
  await tenant.settle();

  expect([await found(0), await found(3)]).toEqual([[], [id]]);
  expect(await vectorsStored()).toEqual({ embeddings: 1, indexed: 1 });
});

describe('the policy', () => {
  it('shows a pending found person to staff and the reporter, and to others once published', async () => {
    const finder = await tenant.signUp();
    const { id } = await report(0, foundPerson(), finder);

    expect([await found(0), await found(0, finder), await found(0, tenant.admin)]).toEqual([
      [],
      [id],
      [id],
    ]);
    expect((await searchFor(0)).gallerySize).toBe(0);

    await tenant.admin.patch(`/reports/${id}`, { status: 'open' });
    await tenant.settle();
    expect((await searchFor(0)).faces[0]!.candidates[0]!.report.place).toHaveLength(3);
  });

  it('holds even when the index is out of date', async () => {
    await report(0, foundPerson({ properties: { age: 8 } }));
    await portal.sql(tenant, `update vector_points set audience = 'public'`);

    expect(await found(0)).toEqual([]);
  });

  it.each(['hidden', 'expired', 'deleted'])(
    'drops a report that is %s at once, and finds it again',
    async (status) => {
      const { id } = await report(0);
      const path = `/reports/${id}`;
      const earlier = await searchFor(0, tenant.admin);

      await (status === 'deleted'
        ? tenant.admin.delete(path)
        : tenant.admin.patch(path, { status }));
      expect(
        (await tenant.admin.get(`${SEARCHES}/${earlier.id}`)).body.faces[0].candidates,
      ).toEqual([]);
      expect(await found(0, tenant.admin)).toEqual([]);
      await tenant.settle();
      expect(await vectorsStored()).toEqual({ embeddings: 0, indexed: 0 });

      await (status === 'deleted'
        ? tenant.admin.post(`${path}/restore`)
        : tenant.admin.patch(path, { status: 'open' }));
      await tenant.settle();
      expect(await found(0)).toEqual([id]);
    },
  );

  it('keeps no embedding of a case that was resolved while it was being indexed', async () => {
    const { id } = await tenant.admin.postReport(lostPerson(), [await groupPhoto()]);
    await tenant.admin.patch(`/reports/${id}`, { status: 'resolved' });
    await tenant.settle();

    expect(await vectorsStored()).toEqual({ embeddings: 0, indexed: 0 });
  });

  it('lets a tenant open the search to visitors or limit it to staff', async () => {
    const [everyones] = [await report(0), await report(0, lostPerson({ audience: 'members' }))];

    await configure({ enabled: true, settings: { access: 'visitor' } });
    expect(await found(0, tenant.visitor)).toEqual([everyones.id]);

    await configure({ enabled: true, settings: { access: 'staff' } });
    await expect(found(0)).rejects.toThrow('403');
    expect(
      (await configure({ enabled: true, settings: { access: 'all' } })).body.errors,
    ).toHaveProperty(['settings.access']);
  });

  it('counts every face of a search against the account’s limit', async () => {
    const { id } = bodyOf(await user.get('/me')).user;
    const rule = { name: 'face-search/faces', max: 300, seconds: 3600 };
    await portal.platform.rateLimits.counter(tenant.id, rule, id).charge(297);

    expect((await searchByPhoto(user, await groupPhoto())).faces).toHaveLength(3);

    const form = formWith('photo', [await plainPhoto()]);
    expect((await user.call('POST', SEARCHES, { form })).body.code).toBe('rate_limited');
  });

  it('limits how often one account searches', async () => {
    const form = formWith('photo', [Buffer.from('not even a photo')]);
    const statuses = [];
    for (let count = 0; count < 31; count++)
      statuses.push((await user.call('POST', SEARCHES, { form })).status);

    expect(statuses.slice(-2)).toEqual([422, 429]);
    expect((await searchFor(0, tenant.admin)).status).toBe('done');
  });
});

it('removes its vectors when turned off, and backfills when turned on', async () => {
  const before = await report(0);

  await configure({ enabled: false });
  const photo = await samplePortrait(3);
  const meanwhile = [];
  for (let count = 0; count < 11; count++)
    meanwhile.push(await tenant.admin.postReport(lostPerson(), [photo]));
  await tenant.settle();
  expect(await vectorsStored()).toEqual({ embeddings: 0, indexed: 0 });
  await expect(found(0)).rejects.toThrow('404');

  await configure({ enabled: true });
  await tenant.settle();
  expect(await vectorsStored()).toEqual({ embeddings: 12, indexed: 12 });
  expect(await found(0)).toEqual([before.id]);
  expect(meanwhile.map(({ id }) => id)).toContain((await found(3))[0]);
});
