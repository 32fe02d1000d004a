import {
  addOffice,
  bodyOf,
  custodyOf,
  foundItem,
  foundPerson,
  idsOf,
  logAt,
  MAIL_ONLY,
  reportAs,
  sendTo,
  startPortal,
  stepsOf,
  type TestPortal,
} from '@reunion/testing/portal';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';

let portal: TestPortal;
let acme: TestPortal['acme'];
let staff: TestPortal['acme']['staff'];
beforeAll(async () => {
  portal = await startPortal({ env: MAIL_ONLY });
  ({ acme } = portal);
  ({ staff } = acme);
});
afterAll(() => portal.stop());

const twoOffices = async () => [await addOffice(acme.admin), await addOffice(acme.admin)];

describe('an office', () => {
  it('shows the public where and when, and only staff its shelves', async () => {
    const details = { name: 'Huye', hours: 'Mon–Sat 7–18', phone: '3030' };
    const { id } = await addOffice(acme.admin, { ...details, shelves: ['A1', 'a 1', 'B2'] });
    const as = async (client) =>
      (await client.get('/offices')).body.items.find((one) => one.id === id);

    expect(await as(acme.visitor)).toMatchObject({ ...details, shelves: [] });
    expect((await as(staff)).shelves).toEqual(['A1', 'B2']);
    const twin = await acme.admin.post('/offices', { name: ' HUYE', address: 'Elsewhere' });
    expect(twin.body.errors.name.code).toBe('office_name_taken');
  });

  it('is added once, though its answer was lost', async () => {
    const details = { name: 'Nyanza', address: 'Bus park', shelves: ['A1', 'a 1'] };
    const [first, again] = [
      await addOffice(acme.admin, details),
      await addOffice(acme.admin, details),
    ];

    expect(again).toEqual(first);
    const other = await acme.admin.post('/offices', { ...details, hours: 'Daily' });
    expect(other.body.errors.name.code).toBe('office_name_taken');
  });

  it('closes only when nothing is there or on its way, and then takes nothing', async () => {
    const [here, there] = await twoOffices();
    const clerk = await acme.signUp('staff');
    bodyOf(await acme.admin.patch(`/users/${clerk.id}`, { officeId: there.id }));
    const thing = await logAt(staff, here);
    await sendTo(staff, there, [thing]);
    const close = ({ id }) => acme.admin.patch(`/offices/${id}`, { closed: true });

    expect((await close(here)).body.code).toBe('office_in_use');
    expect((await close(there)).body.code).toBe('office_in_use');
    bodyOf(await staff.post('/shelvings', { reportIds: [thing.id], officeId: here.id }));
    expect((await close(there)).status).toBe(200);

    expect((await clerk.get('/me')).body.user.officeId).toBeNull();
    expect(idsOf((await acme.visitor.get('/offices')).body.items)).not.toContain(there.id);
    const late = await staff.post('/reports', foundItem({ officeId: there.id }));
    expect(late.body.errors.officeId.code).toBe('unknown_office');
  });

  it('is told apart in the audit log when it closes, reopens and changes', async () => {
    const { id } = await addOffice(acme.admin);
    for (const changes of [
      { closed: true },
      { closed: true },
      { closed: false },
      { hours: '8-17' },
    ])
      bodyOf(await acme.admin.patch(`/offices/${id}`, changes));

    const log = 'select action from audit_entries where subject_id = ? order by id';
    expect((await portal.sql(acme, log, [id])).map(({ action }) => action)).toEqual([
      'office.created',
      'office.closed',
      'office.reopened',
      'office.updated',
    ]);
  });

  it('of another portal is no office', async () => {
    const { id: officeId } = await addOffice(portal.globex.admin);
    const thing = await staff.postReport(foundItem());

    for (const answer of [
      await staff.patch(`/reports/${thing.id}`, { officeId }),
      await staff.patch('/me', { officeId }),
      await staff.post('/shelvings', { reportIds: [thing.id], officeId }),
    ])
      expect(answer.body.errors.officeId.code).toBe('unknown_office');
  });
});

describe('the office of a report', () => {
  it('is its clerk’s home office, unless they name another, or it is about a person', async () => {
    const [home, other] = await twoOffices();
    const clerk = await acme.signUp('staff');
    bodyOf(await clerk.patch('/me', { officeId: home.id }));
    const officeOf = async (report) => (await clerk.postReport(report)).officeId;

    expect(await officeOf(foundItem())).toBe(home.id);
    expect(await officeOf(foundItem({ officeId: other.id }))).toBe(other.id);
    expect(await officeOf(foundItem({ officeId: null }))).toBeNull();
    expect(await officeOf(foundPerson())).toBeNull();
    expect(await staff.listReports(`office=${home.id}`)).toHaveLength(1);
  });

  it('is not the public’s to set, see or filter by', async () => {
    const office = await addOffice(acme.admin);
    const thing = await logAt(staff, office);

    expect(await reportAs(acme.user, thing)).toMatchObject({ officeId: null, dueOn: null });
    const refusals = [
      await acme.user.post('/reports', foundItem({ officeId: office.id })),
      await acme.user.post('/reports', foundItem({ containerId: thing.id })),
      await acme.user.patch('/me', { officeId: office.id }),
      ...(await Promise.all(
        [`office=${office.id}`, 'due=true', 'inStock=false', `container=${thing.id}`].map(
          (filter) => acme.visitor.get(`/reports?q=umbrella&${filter}`),
        ),
      )),
    ];
    for (const { body } of refusals)
      expect(Object.values(body.errors)).toMatchObject([{ code: 'staff_only' }]);
  });

  it('takes a thing out of its finder’s hands', async () => {
    const office = await addOffice(acme.admin);
    const thing = await acme.user.postReport(foundItem());
    expect(await stepsOf(staff, thing)).toEqual([]);

    bodyOf(await staff.patch(`/reports/${thing.id}`, { officeId: office.id }));

    expect(await custodyOf(staff, thing)).toMatchObject([
      { step: 'received', officeId: office.id },
    ]);
    expect((await acme.user.delete(`/reports/${thing.id}`)).body.code).toBe('taken_over');
  });

  it('keeps its shelf on coming to its first office, and loses it on leaving one', async () => {
    const [first, second] = await twoOffices();
    const thing = await staff.postReport(foundItem({ keptAt: 'Drawer 2' }));
    const moveTo = async ({ id }) =>
      bodyOf(await staff.patch(`/reports/${thing.id}`, { officeId: id }));

    expect((await moveTo(first)).keptAt).toBe('Drawer 2');
    expect((await moveTo(second)).keptAt).toBe('');
    expect((await custodyOf(staff, thing)).map(({ shelf }) => shelf)).toEqual([
      'Drawer 2',
      'Drawer 2',
      '',
    ]);
  });
});
