import { addDays } from '@reunion/contracts';
import {
  bodyOf,
  formWith,
  foundPerson,
  lostItem,
  lostPerson,
  MAIL_ONLY,
  newsFor,
  plainPhoto,
  reportAs,
  today,
  startPortal,
  type TestPortal,
} from '@reunion/testing/portal';
import { afterAll, beforeAll, expect, it } from 'vitest';

let portal: TestPortal;
let acme: TestPortal['acme'];
beforeAll(async () => {
  portal = await startPortal({ plugins: [], env: MAIL_ONLY });
  ({ acme } = portal);
});
afterAll(() => portal.stop());

const change = ({ id }: { id: string }, json: object, headers = {}) =>
  acme.staff.call('PATCH', `/reports/${id}/case`, { json, headers });
const listed = async (view: string) =>
  bodyOf(await acme.staff.get(`/cases?view=${view}`)).items.map(({ id }: { id: string }) => id);

it('lists my cases by the date of their next action, and those that are overdue or have no owner', async () => {
  const post = () => acme.staff.postReport(lostPerson());
  const [none, later, late, due, unowned] = [
    await post(),
    await post(),
    await post(),
    await post(),
    await post(),
  ];
  const ownerId = acme.staff.id;
  bodyOf(await change(none, { ownerId }));
  for (const [report, days] of [
    [later, 3],
    [late, -1],
    [due, 0],
  ] as const)
    bodyOf(
      await change(report, { ownerId, nextAction: { text: 'Ring', on: addDays(today(), days) } }),
    );

  expect(await listed('mine')).toEqual([late.id, due.id, later.id, none.id]);
  expect(await listed('overdue')).toEqual([late.id]);
  expect(await listed('unowned')).toEqual([unowned.id]);
  expect((await acme.staff.get('/desk')).body.overdue).toBe(1);

  bodyOf(await change(late, { nextAction: null }));
  bodyOf(await acme.staff.patch(`/reports/${due.id}`, { status: 'resolved' }));
  expect(await listed('overdue')).toEqual([]);
  expect(await listed('mine')).toEqual([later.id, none.id, late.id]);
});

it('tells the second of two who change a case, and shows its reporter none of it', async () => {
  const report = await acme.user.postReport(lostItem());
  const { version } = bodyOf(await acme.staff.get(`/reports/${report.id}/case`));
  const plan = (text: string) =>
    change(report, { nextAction: { text, on: today() } }, { 'if-match': `"${version}"` });

  expect([(await plan('Ring')).status, (await plan('Write')).status]).toEqual([200, 412]);
  expect(await reportAs(acme.user, report)).toEqual(report);
  expect((await acme.user.get(`/reports/${report.id}/timeline`)).body.items).toMatchObject([
    { kind: 'posted' },
  ]);
});

it('tells a colleague who is given a case, and gives none to someone who is not staff', async () => {
  const [report, colleague] = [
    await acme.staff.postReport(lostPerson()),
    await acme.signUp('staff'),
  ];

  expect((await change(report, { ownerId: acme.user.id })).body.errors.ownerId.code).toBe(
    'not_staff',
  );
  expect((await change(report, { ownerId: colleague.id })).body.owner.id).toBe(colleague.id);
  expect((await newsFor(colleague))[0]).toBe('case-assigned');
});

it('keeps a log of contact with the family, for staff alone', async () => {
  const { id } = await acme.user.postReport(lostPerson(), [await plainPhoto()]);
  bodyOf(await acme.staff.post(`/reports/${id}/notes`, { text: 'A note' }));
  const logged = bodyOf(
    await acme.staff.post(`/reports/${id}/contacts`, { way: 'met', text: 'Her aunt' }),
  );
  const log = `/reports/${id}/timeline?contacts=true`;

  expect((await acme.staff.get(log)).body.items).toMatchObject([
    { kind: 'family-met', text: 'Her aunt' },
  ]);
  expect(JSON.stringify((await acme.user.get(log)).body)).not.toContain('Her aunt');
  expect((await acme.staff.get(`/reports/${id}/case`)).body.lastContactAt).toBe(logged.createdAt);
});

it('takes the hour, each photo’s age and who consented, and shows visitors all but that', async () => {
  const consent = { name: 'Grace Mukamana', relationship: 'Mother' };
  const photos = [await plainPhoto(), await plainPhoto('#aa3333')];
  const report = await acme.user.postReport(
    lostPerson({ occurredTime: '16:30', consent, uploadAges: [null, 25] }),
    photos,
  );
  expect(report).toMatchObject({ consent, photos: [{ ageTaken: null }, { ageTaken: 25 }] });
  bodyOf(
    await acme.user.patch(`/reports/${report.id}`, { photoAges: { [report.photos[0]!.id]: 30 } }),
  );

  const shown = {
    occurredTime: '16:30',
    consent: null,
    photos: [{ ageTaken: 30 }, { ageTaken: 25 }],
  };
  expect(await reportAs(acme.visitor, report)).toMatchObject(shown);
  expect((await acme.visitor.listReports()).find(({ id }) => id === report.id)).toMatchObject(
    shown,
  );
});

it('shows a found person’s condition and facility to staff alone', async () => {
  const report = await acme.user.postReport(foundPerson());
  const care = { condition: 'injured', facility: 'Ward 3' };

  expect((await acme.user.patch(`/reports/${report.id}`, care)).body.errors.condition.code).toBe(
    'staff_only',
  );
  expect(
    (await acme.staff.patch(`/reports/${report.id}`, { ...care, status: 'open' })).body,
  ).toMatchObject(care);
  for (const reader of [acme.user, acme.visitor])
    expect(await reportAs(reader, report)).toMatchObject({ condition: null, facility: null });
});

it.each([
  [lostPerson({ occurredTime: '4pm' }), 'occurredTime', 'not_a_time'],
  [lostPerson({ condition: 'well' }), 'condition', 'found_people_only'],
  [foundPerson({ consent: { name: 'A', relationship: 'B' } }), 'consent', 'missing_people_only'],
  [lostItem({ uploadAges: [7] }), 'uploadAges', 'invalid'],
])('names the field that does not fit: %#', async (report, field, code) => {
  const form = formWith('photos', [await plainPhoto()], report);

  expect((await acme.staff.call('POST', '/reports', { form })).body.errors).toMatchObject({
    [field]: { code },
  });
});
