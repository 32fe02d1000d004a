import {
  bodyOf,
  foundDocument,
  foundItem,
  foundPerson,
  importFile,
  lostItem,
  lostPerson,
  makePartners,
  newsFor,
  partnerMatches,
  type PeopledTenant,
  settleAll,
  TestTenant,
  uniqueName,
  waitFor,
  startPortal,
  type TestPortal,
} from '@reunion/testing/portal';
import { afterAll, afterEach, beforeAll, expect, it } from 'vitest';

let portal: TestPortal;
let police: PeopledTenant;
let hospital: PeopledTenant;
beforeAll(async () => {
  portal = await startPortal({ plugins: [] });
  ({ acme: police, globex: hospital } = portal);
});
afterAll(() => portal.stop());

const settled = () => settleAll(police, hospital);
afterEach(async () => {
  await police.admin.delete('/partnerships/globex');
  await hospital.admin.delete('/partnerships/acme');
  await settled();
  for (const tenant of [police, hospital]) await portal.sql(tenant, 'delete from reports');
});

async function postPair() {
  const properties = { ...uniqueName(), age: 30 };
  return [
    await police.staff.postReport(lostPerson({ properties })),
    await hospital.staff.postReport(foundPerson({ properties })),
  ] as const;
}

async function onBothDesks() {
  await settled();
  const desks = [await partnerMatches(police.staff), await partnerMatches(hospital.staff)];
  return desks.map((matches) => matches.map(({ reportId }) => reportId));
}

it('holds once both have asked, for old reports as well as new, and from either side', async () => {
  const [oldLost, oldFound] = await postPair();
  expect((await police.admin.post('/partnerships', { slug: ' Globex' })).body).toMatchObject({
    slug: 'globex',
    state: 'waiting',
  });
  expect((await hospital.admin.get('/partnerships')).body.items).toEqual([]);
  expect(await onBothDesks()).toEqual([[], []]);

  expect((await hospital.admin.post('/partnerships', { slug: 'acme' })).body).toMatchObject({
    state: 'active',
    agreed: ['person', 'document'],
  });
  expect(await onBothDesks()).toEqual([[oldLost.id], [oldFound.id]]);
  expect(await newsFor(police.admin)).toEqual([]);

  const properties = { ...uniqueName(), age: 30 };
  const found = await police.staff.postReport(foundPerson({ properties }));
  const lost = await hospital.staff.postReport(lostPerson({ properties }));
  await settled();
  expect(await partnerMatches(police.staff, found)).toMatchObject([
    { partner: 'globex', band: 'strong' },
  ]);
  expect((await partnerMatches(hospital.staff, lost))[0]).toMatchObject({
    partner: 'acme',
    band: 'strong',
  });
  expect([await newsFor(police.admin), await newsFor(hospital.admin)]).toEqual([
    ['partner-matched'],
    ['partner-matched'],
  ]);
});

it('matches a document by its number, and never an item or a subject that one side has left out', async () => {
  await makePartners(police, hospital, ['document']);
  await postPair();
  await police.staff.postReport(lostItem());
  await hospital.staff.postReport(foundItem());
  const lost = await police.staff.postReport(foundDocument({ direction: 'lost' }));
  const found = await hospital.staff.postReport(foundDocument());
  expect(await onBothDesks()).toEqual([[lost.id], [found.id]]);
  expect((await partnerMatches(police.staff))[0]!.reasons).toContain(
    'The identifying number is the same',
  );

  bodyOf(await police.admin.post('/partnerships', { slug: 'globex', subjects: ['person'] }));
  expect(await onBothDesks()).toEqual([[], []]);
});

it('gives a pair the band and the reasons that it has in one portal', async () => {
  await makePartners(police, hospital);
  const [lost, found] = await postPair();
  const twin = await police.staff.postReport(foundPerson({ properties: found.properties }));
  await settled();
  const [own] = bodyOf(await police.staff.get(`/reports/${twin.id}/matches`)).items;

  expect(await partnerMatches(police.staff, lost)).toMatchObject([
    { band: own.band, reasons: own.reasons.toSorted() },
  ]);
});

it('matches what is imported', async () => {
  await makePartners(police, hospital);
  const { firstName, lastName } = uniqueName();
  const lost = await police.staff.postReport(
    lostPerson({ properties: { firstName, lastName, age: 30 } }),
  );
  await settled();
  await importFile(
    hospital,
    `First Name,Last Name,Age,Date\n${firstName},${lastName},30,2026-03-02`,
    { category: 'person', direction: 'found' },
  );

  expect((await onBothDesks())[0]).toEqual([lost.id]);
});

it('ends at once for both, and begins again only if both ask again', async () => {
  await makePartners(police, hospital);
  await postPair();
  await settled();
  expect((await hospital.admin.delete('/partnerships/acme')).status).toBe(204);

  for (const tenant of [police, hospital]) {
    expect(await partnerMatches(tenant.staff)).toEqual([]);
    expect((await tenant.admin.get('/partnerships')).body.items).toEqual([]);
    expect(await newsFor(tenant.admin)).toEqual([]);
  }
  expect((await hospital.admin.post('/partnerships', { slug: 'acme' })).body.state).toBe('waiting');
  expect(await onBothDesks()).toEqual([[], []]);
});

it.each([
  ['kept out', () => ({ keptFromPartners: true }), { keptFromPartners: false }],
  ['restricted', () => ({ restrictedTo: [hospital.staff.id] }), { restrictedTo: null }],
])('drops a report that is %s at once, and takes it up again', async (_, withhold, offer) => {
  await makePartners(police, hospital);
  const [lost, found] = await postPair();
  await settled();
  bodyOf(await hospital.staff.patch(`/reports/${found.id}/case`, withhold()));
  expect(await partnerMatches(police.staff, lost)).toEqual([]);

  bodyOf(await police.staff.patch(`/reports/${lost.id}`, { comment: 'Matched anew' }));
  expect(await onBothDesks()).toEqual([[], []]);
  bodyOf(await hospital.staff.patch(`/reports/${found.id}/case`, offer));
  expect(await onBothDesks()).toEqual([[lost.id], [found.id]]);
});

it('follows edits and closings, and never suggests again what staff have rejected', async () => {
  await makePartners(police, hospital);
  const [lost, found] = await postPair();
  const edit = async (changes: object) => {
    bodyOf(await hospital.staff.patch(`/reports/${found.id}`, changes));
    return (await onBothDesks())[0];
  };
  expect(await edit({ properties: { ...uniqueName(), age: 80 } })).toEqual([]);
  expect(await edit({ properties: lost.properties })).toEqual([lost.id]);
  expect(await edit({ status: 'hidden' })).toEqual([]);
  expect(await edit({ status: 'open' })).toEqual([lost.id]);

  bodyOf(
    await police.staff.post(
      `/partner-matches/${(await partnerMatches(police.staff))[0]!.id}/reject`,
    ),
  );
  expect(await edit({ comment: 'Matched anew' })).toEqual([]);
  expect(await partnerMatches(hospital.staff, found)).toMatchObject([{ state: 'rejected' }]);
});

it('pages with a cursor that tells no score', async () => {
  await makePartners(police, hospital);
  await postPair();
  await postPair();
  await settled();
  const first = bodyOf(await police.staff.get('/partner-matches?limit=1'));
  const second = bodyOf(
    await police.staff.get(`/partner-matches?limit=1&cursor=${first.nextCursor}`),
  );

  expect([...first.items, ...second.items]).toEqual(await partnerMatches(police.staff));
  expect(first.nextCursor).toMatch(/^v1\./);
  expect((await police.staff.get('/partner-matches?cursor=x')).status).toBe(422);
});

it('names what is wrong with an address', async () => {
  const ask = async (slug: string) =>
    (await police.admin.post('/partnerships', { slug })).body.errors.slug.code;

  expect([await ask('nowhere'), await ask('acme')]).toEqual(['no_such_portal', 'own_portal']);
});

it('leaves a suspended partner alone, catches up when it is back, and ends when it is deleted', async () => {
  const shelter = await TestTenant.create(portal, 'shelter');
  const suspend = async (suspended: boolean) =>
    bodyOf(await portal.operator.patch(`/tenants/${shelter.id}`, { suspended }));
  const properties = { ...uniqueName(), age: 30 };
  await makePartners(police, shelter);
  await shelter.admin.postReport(foundPerson({ properties }));
  await settleAll(shelter, police);
  await suspend(true);
  await police.staff.postReport(lostPerson({ properties }));
  await police.settle();
  expect(await partnerMatches(police.staff)).toEqual([]);

  await suspend(false);
  await settleAll(shelter, police);
  expect(await partnerMatches(police.staff)).toHaveLength(1);

  await suspend(true);
  const path = `/partner-matches/${(await partnerMatches(police.staff))[0]!.id}`;
  expect((await police.staff.post(`${path}/referrals`, {})).body.code).toBe('partner_match_ended');
  expect((await police.staff.post(`${path}/reject`)).body.state).toBe('rejected');
  bodyOf(await portal.operator.delete(`/tenants/${shelter.id}?confirm=shelter`));
  await waitFor(
    'the end',
    async () => (await portal.sql(police, 'select from partnerships')).length === 0,
  );
  expect(await portal.sql(police, 'select from partner_matches')).toEqual([]);
});
