import {
  bodyOf,
  foundPerson,
  mailsTo,
  missingChild,
  newsFor,
  plainPhoto,
  signInByPhone,
  textsTo,
  startPortal,
  type TestPortal,
} from '@reunion/testing/portal';
import { afterAll, afterEach, beforeAll, expect, it } from 'vitest';

let portal: TestPortal;
let acme: TestPortal['acme'];
beforeAll(async () => {
  portal = await startPortal({ plugins: [], env: { SMS_OUTBOX: 'on' } });
  ({ acme } = portal);
});
afterAll(() => portal.stop());
afterEach(async () => {
  await acme.settle();
  for (const table of ['reports', 'alert_areas']) await portal.sql(acme, `delete from ${table}`);
});

const GASABO = ['Rwanda', 'Kigali', 'Gasabo'];

async function subscriber(...places: string[][]) {
  const account = await acme.signUp();
  bodyOf(await account.put('/me/alert-areas', { places }));
  return account;
}

async function raise({ id }: { id: string }, json = {}) {
  const answer = await acme.staff.post(`/reports/${id}/alert`, json);
  await acme.settle();
  return answer;
}

const banner = async () =>
  bodyOf(await acme.visitor.get('/public-alerts')).items.map(
    ({ report }: { report: { id: string } }) => report.id,
  );

it('tells those who asked for that district, or for a place around or within it, and nobody else', async () => {
  const near = [
    await subscriber(['rwanda', 'KIGALI', 'gasabo'], GASABO),
    await subscriber(['Rwanda']),
    await subscriber([...GASABO, 'Kacyiru']),
  ];
  const far = await subscriber(['Rwanda', 'South', 'Huye']);
  const report = await acme.staff.postReport(missingChild());

  expect((await acme.staff.get(`/public-alerts/reach?place=${GASABO.join('/')}`)).body).toEqual({
    subscribers: 3,
  });
  expect((await raise(report)).body).toMatchObject({
    place: GASABO,
    report: { contact: null, canEdit: false },
  });
  expect((await raise(report)).body.code).toBe('alert_raised');
  for (const account of near) expect(await newsFor(account)).toEqual(['public-alert']);
  expect((await mailsTo(portal.dataDir, near[0]!.email)).at(-1)!.subject).toContain(
    'Please help to find Keza Ineza',
  );
  expect(await newsFor(far)).toEqual([]);
});

it('texts someone who has only a phone who is missing, and later only that it has ended', async () => {
  const neighbour = await signInByPhone(portal.dataDir, acme.visitor);
  bodyOf(await neighbour.put('/me/alert-areas', { places: [GASABO] }));
  const report = await acme.staff.postReport(missingChild());
  await raise(report);
  const latecomer = await subscriber(GASABO);
  bodyOf(await acme.staff.patch(`/reports/${report.id}`, { status: 'resolved' }));
  await acme.settle();

  const [, alert, end] = await textsTo(portal.dataDir, neighbour.phone);
  expect(alert).toContain('Keza Ineza, Gasabo.');
  expect(end).toContain(`The alert ${report.reference} has ended.`);
  expect(await newsFor(latecomer)).toEqual([]);
  expect((await acme.staff.get('/calls')).body.items).toEqual([]);
});

it.each([
  ['is hidden', 'PATCH', '', { status: 'hidden' }],
  ['is kept to staff', 'PATCH', '', { audience: 'staff' }],
  ['is deleted', 'DELETE', '', undefined],
  ['has it ended by staff', 'DELETE', '/alert', undefined],
])('ends for good when the case %s', async (_, method, part, json) => {
  const [neighbour, report] = [
    await subscriber(GASABO),
    await acme.staff.postReport(missingChild()),
  ];
  await raise(report);
  expect(await banner()).toEqual([report.id]);
  bodyOf(await acme.staff.call(method, `/reports/${report.id}${part}`, { json }));
  await acme.settle();

  expect((await newsFor(neighbour))[0]).toBe('public-alert-ended');
  await acme.staff.post(`/reports/${report.id}/restore`);
  bodyOf(await acme.staff.patch(`/reports/${report.id}`, { status: 'open', audience: 'public' }));
  expect(await banner()).toEqual([]);
});

it('is out of view, and not ended, while an edit awaits review', async () => {
  const [neighbour, report] = [
    await subscriber(GASABO),
    await acme.user.postReport(missingChild(), [await plainPhoto()]),
  ];
  await raise(report);
  bodyOf(await acme.admin.patch('/tenant', { reviewedSubjects: ['person'] }));
  bodyOf(await acme.user.patch(`/reports/${report.id}`, { comment: 'Unread by staff' }));
  expect(await banner()).toEqual([]);

  bodyOf(await acme.staff.patch(`/reports/${report.id}`, { status: 'open' }));
  bodyOf(await acme.admin.patch('/tenant', { reviewedSubjects: [] }));
  await acme.settle();
  expect(await banner()).toEqual([report.id]);
  expect(await newsFor(neighbour)).toEqual(['public-alert']);
});

it('goes on under the report that its own is merged into', async () => {
  const neighbour = await subscriber(GASABO);
  const [kept, duplicate] = [
    await acme.staff.postReport(missingChild()),
    await acme.staff.postReport(missingChild()),
  ];
  await raise(duplicate);
  bodyOf(await acme.staff.post(`/reports/${duplicate.id}/merge`, { intoId: kept.id }));
  expect(await banner()).toEqual([kept.id]);

  bodyOf(await acme.staff.patch(`/reports/${kept.id}`, { status: 'resolved' }));
  await acme.settle();
  expect(await newsFor(neighbour)).toEqual(['public-alert-ended']);
});

it('is only for a missing person whom everyone can see', async () => {
  const [quiet, found] = [
    await acme.staff.postReport(missingChild({ audience: 'members' })),
    await acme.staff.postReport(foundPerson()),
  ];

  expect((await raise(quiet)).body.code).toBe('alert_needs_public');
  expect((await raise(found)).body.code).toBe('not_a_missing_person');
});

it('follows a place that is renamed', async () => {
  bodyOf(await acme.admin.put('/places', { parent: [], names: ['Campus'] }));
  const student = await subscriber(['Campus']);
  bodyOf(await acme.admin.patch('/places', { path: ['Campus'], name: 'Main campus' }));

  expect((await student.get('/me/alert-areas')).body.places).toEqual([['Main campus']]);
});
