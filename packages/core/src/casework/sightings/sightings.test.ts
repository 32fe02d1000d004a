import { addDays } from '@reunion/contracts';
import {
  bodyOf,
  foundPerson,
  lostPerson,
  PASSWORD,
  plainPhoto,
  samplePortrait,
  sendSighting,
  sightingsOf,
  today,
  unzip,
  startPortal,
  type TestPortal,
} from '@reunion/testing/portal';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { findTenants } from '../../model/find-tenants.ts';
import { systemScope } from '../../platform/context.ts';
import { readPhotoFile } from '../../reports/photos/photo-files.ts';

let portal: TestPortal;
let acme: TestPortal['acme'];
beforeAll(async () => {
  portal = await startPortal();
  ({ acme } = portal);
});
afterAll(() => portal.stop());

async function hasFile(id: string) {
  await acme.settle();
  const [tenant] = await findTenants(portal.platform, { slug: 'acme' });
  return (await readPhotoFile(systemScope(portal.platform, tenant!), id, 'large')) !== undefined;
}

it('lists sightings by when they were seen, and lets the first of two colleagues judge each', async () => {
  const report = await acme.staff.postReport(lostPerson());
  for (const [place, seenOn, seenTime] of [
    ['Noon', '2026-03-02', '12:00'],
    ['First', '2026-03-01', null],
    ['Dusk', '2026-03-02', '18:10'],
  ])
    await sendSighting(acme.visitor, report, { place, seenOn, seenTime });
  const logged = await sendSighting(acme.staff, report, {
    place: 'Phoned in',
    seenOn: '2026-03-03',
    name: 'A driver',
  });
  const judge = (state: string) =>
    acme.staff.patch(`/sightings/${logged.id}`, { state, was: 'unverified' });

  expect(logged.tip).toBeNull();
  expect((await sightingsOf(acme.staff, report)).map(({ place }) => place)).toEqual([
    'Phoned in',
    'Dusk',
    'Noon',
    'First',
  ]);
  expect((await judge('verified')).body).toMatchObject({
    state: 'verified',
    decidedBy: 'Test Person',
    witness: { name: 'A driver' },
  });
  expect([(await judge('verified')).status, (await judge('ruled-out')).status]).toEqual([200, 409]);
  expect((await acme.staff.get('/desk')).body.sightings).toBe(3);
  bodyOf(await acme.staff.patch(`/reports/${report.id}`, { status: 'resolved' }));
  expect((await acme.staff.get('/desk')).body.sightings).toBe(0);
});

it('compares a photo with the missing person’s face, and never calls unlike what it could not compare', async () => {
  const report = await acme.staff.postReport(lostPerson());
  const photos = [await samplePortrait(1, 'other'), await samplePortrait(3), await plainPhoto()];
  for (const [at, photo] of photos.entries())
    await sendSighting(acme.visitor, report, { seenOn: `2026-03-0${9 - at}` }, photo);
  const faces = async () => {
    await acme.settle();
    return (await sightingsOf(acme.staff, report)).map(({ face }) => face);
  };
  expect(await faces()).toEqual(['not-compared', 'not-compared', 'no-face']);

  const form = new FormData();
  form.set('report', '{}');
  form.set('photos', new Blob([new Uint8Array(await samplePortrait(1))]), 'a.jpg');
  bodyOf(await acme.staff.call('PATCH', `/reports/${report.id}`, { form }));
  expect(await faces()).toEqual(['strong', 'weak', 'no-face']);
  expect(await portal.sql(acme, 'select distinct report_id as id from embeddings')).toEqual([
    { id: report.id },
  ]);
});

it('reaches the family as a tip, screened with its place, and without its photo', async () => {
  const report = await acme.user.postReport(lostPerson(), [await plainPhoto()]);
  const honest = await sendSighting(
    acme.visitor,
    report,
    { seenOn: '2026-03-02', seenTime: '08:00', text: 'In a red dress' },
    await plainPhoto(),
  );
  const scam = await sendSighting(acme.visitor, report, { place: 'Send 5000 RWF to know' });
  const photoUrl = (await sightingsOf(acme.staff, report)).find(({ photo }) => photo)!.photo!.url;

  expect([honest.tip!.held, scam.tip!.held]).toEqual([false, true]);
  expect((await acme.user.get(`/me/conversations?reportId=${report.id}`)).body.items).toMatchObject(
    [{ messages: [{ text: 'At the market (2026-03-02 08:00)\nIn a red dress' }] }],
  );
  expect((await acme.user.fetch('GET', photoUrl)).status).toBe(403);
});

it('takes a sighting once after a lost answer, and names what is wrong with one', async () => {
  const [report, found] = [
    await acme.staff.postReport(lostPerson()),
    await acme.staff.postReport(foundPerson({ audience: 'public' })),
  ];
  const send = ({ id }: { id: string }, changes = {}) =>
    acme.visitor.call('POST', `/reports/${id}/sightings`, {
      json: { seenOn: today(), place: 'Here', ...changes },
      headers: { 'idempotency-key': 'once' },
    });

  expect((await send(report)).body).toEqual((await send(report)).body);
  expect(await sightingsOf(acme.staff, report)).toHaveLength(1);
  expect((await send(report, { seenOn: addDays(today(), 2) })).body.errors.seenOn.code).toBe(
    'date_in_future',
  );
  expect((await send(found)).body.code).toBe('not_a_missing_person');
});

it('is in its witness’s download and the portal’s archive, and is erased with their account or with the report', async () => {
  const [report, witness] = [await acme.staff.postReport(lostPerson()), await acme.signUp()];
  await sendSighting(
    witness,
    report,
    { seenOn: '2026-03-03', place: 'By the well' },
    await plainPhoto(),
  );
  await sendSighting(acme.visitor, report, { seenOn: '2026-03-02' }, await plainPhoto());
  const [theirs, other] = (await sightingsOf(acme.staff, report)).map(({ photo }) => photo!.id);

  const files = await unzip((await witness.get('/me/data.zip')).bytes);
  expect(files['data/sightings.jsonl']!.toString()).toContain('By the well');
  expect(Object.keys(files).filter((name) => name.startsWith('attachments/'))).toEqual([
    `attachments/${theirs}.jpg`,
  ]);

  const archive = await unzip((await acme.admin.get('/exports/portal.zip')).bytes);
  expect(archive['data/sightings.jsonl']!.toString()).toContain('By the well');
  expect(archive[`attachments/${other}.jpg`]).toEqual(
    (await acme.staff.get(`/attachments/${other}`)).bytes,
  );

  bodyOf(await witness.post('/me/erase', { password: PASSWORD }));
  expect([await hasFile(theirs!), await hasFile(other!)]).toEqual([false, true]);
  bodyOf(await acme.admin.post(`/reports/${report.id}/erase`));
  expect(await hasFile(other!)).toBe(false);
  expect(
    await portal.sql(acme, 'select id from attachments where id in (?)', [[theirs, other]]),
  ).toEqual([]);
});
