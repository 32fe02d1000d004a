import {
  type ApiClient,
  foundDocument,
  foundPerson,
  FULL_PLACE,
  lostItem,
  lostPerson,
  MAIL_ONLY,
  plainPhoto,
  startPortal,
  type TestPortal,
  TestTenant,
  waitFor,
  withoutRandomParts,
} from '@reunion/testing/portal';
import { afterAll, beforeAll, describe, expect, it, vi } from 'vitest';
import { keepHouse } from '../../data/housekeeping/housekeeping.ts';
import { clock, DAY } from '../../platform/clock.ts';

let portal: TestPortal;
let acme: TestPortal['acme'];
let member: ApiClient;
beforeAll(async () => {
  portal = await startPortal({ env: MAIL_ONLY });
  ({ acme } = portal);
  member = await acme.signUp();
});
afterAll(() => portal.stop());

const post = async (report: object, by: ApiClient = acme.user) =>
  by.postReport(report, [await plainPhoto()]);
const change = (by: ApiClient, { id }: { id: string }, changes: object) =>
  by.patch(`/reports/${id}`, changes);
const listed = async (by: ApiClient, query: string, { id }: { id: string }) =>
  (await by.listReports(query)).some((report) => report.id === id);

/** Who gets the report. Its page, its photo, the list and the search must all agree. */
async function seenBy(report: { id: string; reference: string; photos: { url: string }[] }) {
  const viewers = { visitor: acme.visitor, member, reporter: acme.user, staff: acme.staff };
  const names = [];
  for (const [name, client] of Object.entries(viewers)) {
    const anyStatus = 'status=pending,open,resolved,hidden,expired';
    const ways = [
      (await client.get(`/reports/${report.id}`)).status === 200,
      (await client.fetch('GET', report.photos[0]!.url)).status === 200,
      await listed(client, anyStatus, report),
      await listed(client, `${anyStatus}&q=${report.reference}`, report),
    ];
    expect(ways).toEqual(ways.map(() => ways[0]));
    if (ways[0]) names.push(name);
  }
  return names.join(' ');
}

const EVERYONE = 'visitor member reporter staff';
const INSIDERS = 'reporter staff';

const passDays = (days: number) => vi.spyOn(clock, 'now').mockReturnValue(clock.in(days * DAY));

it.each([
  ['public', EVERYONE],
  ['members', 'member reporter staff'],
  ['staff', INSIDERS],
])('shows a report for the audience %s to: %s', async (audience, viewers) => {
  const report = await post(lostItem());
  await change(acme.staff, report, { audience });

  expect(await seenBy(report)).toBe(viewers);
});

describe('hidden values', () => {
  it('reach neither the page nor the search of those who may not see them', async () => {
    const report = await post(foundDocument());

    for (const client of [acme.visitor, member]) {
      const { bytes } = await client.get(`/reports/${report.id}`);
      expect(withoutRandomParts(bytes)).not.toMatch(/119908|@/);
      expect(await listed(client, 'q=119908', report)).toBe(false);
    }
    expect(report.properties.documentNumber).toBe('1199080012345067');
    expect(await listed(acme.staff, 'q=119908', report)).toBe(true);
  });

  it('include the contact, except an e-mail address that its owner shows', async () => {
    const contact = {
      name: 'Keza',
      email: 'keza@example.org',
      phone: '0788123456',
      showEmail: true,
    };
    const report = await post(lostItem({ contact }));

    expect((await acme.visitor.get(`/reports/${report.id}`)).body.contact).toEqual({
      email: contact.email,
    });
    expect(report.contact).toEqual({ ...contact, phone: '+250788123456' });
  });

  it('include a found person’s place below the district, in filters too', async () => {
    const [found, lost] = [
      await post(foundPerson({ audience: 'public' }), acme.staff),
      await post(lostPerson()),
    ];
    const [district, sector] = ['place=Rwanda/Kigali/Gasabo', 'place=Rwanda/Kigali/Gasabo/Remera'];

    expect((await member.get(`/reports/${found.id}`)).body.place).toEqual(FULL_PLACE.slice(0, 3));
    expect(await listed(member, district, found)).toBe(true);
    expect(await listed(member, sector, found)).toBe(false);
    expect(await listed(member, 'place=///Remera', found)).toBe(false);
    expect(await listed(member, sector, lost)).toBe(true);
    expect(await listed(acme.staff, sector, found)).toBe(true);
  });
});

describe('a found person', () => {
  it('waits for staff, and again after the reporter changes it', async () => {
    const report = await post(foundPerson());
    expect([report.status, await seenBy(report)]).toEqual(['pending', INSIDERS]);

    await change(acme.staff, report, { status: 'open' });
    expect(await seenBy(report)).toBe(EVERYONE);

    await change(acme.user, report, { comment: report.comment });
    expect(await seenBy(report)).toBe(EVERYONE);
    await change(acme.user, report, { comment: 'He is at my house', status: 'open' });
    expect(await seenBy(report)).toBe(INSIDERS);
  });

  it('cannot be published by its reporter, by any detour', async () => {
    const report = await post(foundPerson());

    expect((await change(acme.user, report, { status: 'open' })).status).toBe(403);
    for (const status of ['hidden', 'resolved']) {
      await change(acme.user, report, { status });
      expect(await seenBy(report)).toBe(INSIDERS);
      expect((await change(acme.user, report, { status: 'open' })).body.status).toBe('pending');
    }
  });

  it.each([[{ age: 17 }], [{ sex: 'male' }], [{ dateOfBirth: '2020-01-01' }]])(
    'with %j is for staff until staff choose otherwise',
    async (properties) => {
      const report = await post(foundPerson({ properties }));
      await change(acme.staff, report, { status: 'open' });
      expect(await seenBy(report)).toBe(INSIDERS);

      await change(acme.staff, report, { audience: 'public' });
      expect(await seenBy(report)).toBe(EVERYONE);
    },
  );

  it.each([[{ age: 45 }], [{}]])(
    'with %j leaves the public on turning out to be a child',
    async (properties) => {
      const report = await post(foundPerson({ properties, audience: 'public' }), acme.staff);

      await change(acme.staff, report, { properties: { age: 15 } });

      expect(await seenBy(report)).toBe('staff');
    },
  );
});

describe('a resolved report', () => {
  it('stays listed, marked, for 14 days', async () => {
    const report = await post(lostPerson());
    const { body } = await change(acme.user, report, { status: 'resolved' });
    expect(body).toMatchObject({ status: 'resolved', outcome: 'reunited' });

    passDays(13.9);
    expect(await seenBy(report)).toBe(EVERYONE);
    passDays(0.2);
    expect(await seenBy(report)).toBe(INSIDERS);
  });

  it.each([
    ['a child', { firstName: 'Keza', age: 9 }, 'reunited'],
    ['a person who declines contact', { firstName: 'Keza', age: 40 }, 'declines-contact'],
  ])('of %s goes at once', async (_, properties, outcome) => {
    const report = await post(lostPerson({ properties }));

    await change(acme.staff, report, { status: 'resolved', outcome });

    expect(await seenBy(report)).toBe(INSIDERS);
  });
});

it.each(['hidden', 'expired'])(
  'takes a report that is %s out of every list, and brings it back',
  async (status) => {
    const report = await post(lostItem());

    await change(acme.staff, report, { status });
    expect(await seenBy(report)).toBe(INSIDERS);
    expect(await listed(acme.staff, '', report)).toBe(false);
    expect(await listed(acme.user, 'mine=true', report)).toBe(true);

    await change(acme.staff, report, { status: 'open' });
    expect(await seenBy(report)).toBe(EVERYONE);
  },
);

it('lets a reporter undo their own hiding or deleting, but not that of staff', async () => {
  const [own, hidden, deleted] = [
    await post(lostItem()),
    await post(lostItem()),
    await post(lostItem()),
  ];
  await change(acme.user, own, { status: 'hidden' });
  await change(acme.staff, hidden, { status: 'hidden' });
  await acme.staff.delete(`/reports/${deleted.id}`);

  expect((await change(acme.user, own, { status: 'open' })).status).toBe(200);
  expect((await change(acme.user, hidden, { status: 'open' })).status).toBe(403);
  expect((await change(acme.user, hidden, { status: 'resolved' })).status).toBe(403);
  await change(acme.staff, hidden, { status: 'resolved', outcome: 'withdrawn' });
  expect((await change(acme.user, hidden, { status: 'open' })).status).toBe(403);
  expect((await acme.user.post(`/reports/${deleted.id}/restore`)).status).toBe(404);
});

it('takes the reports that a clerk filed away from them when they leave the desk', async () => {
  const clerk = await acme.signUp();
  const own = await post(lostItem(), clerk);
  await acme.admin.patch(`/users/${clerk.id}`, { role: 'staff' });
  const walkIn = await post(foundPerson({ properties: { age: 6 } }), clerk);

  await acme.admin.patch(`/users/${clerk.id}`, { role: 'user' });

  expect((await clerk.get(`/reports/${walkIn.id}`)).status).toBe(404);
  expect((await clerk.listReports('mine=true')).map(({ id }) => id)).toEqual([own.id]);
});

it('keeps a found person’s exact place from the public in a short place tree', async () => {
  const airport = await TestTenant.create(portal, 'airport', {
    settings: { placeLevels: ['Terminal', 'Gate'] },
  });
  await airport.admin.postReport(foundPerson({ audience: 'public', place: ['T1', 'Gate 12'] }));

  expect(await airport.visitor.listReports()).toMatchObject([{ place: ['T1'] }]);
  expect(await airport.visitor.listReports('place=T1/Gate+12')).toEqual([]);
});

// Last, since thirty days also end every sign-in.
it('takes a deleted report from everyone, restores it, and purges it after 30 days', async () => {
  const report = await post(lostItem());
  const file = () => portal.platform.files.get(acme.id, `${report.photos[0]!.id}-large.jpeg`);
  const stored = () => portal.sql(acme, 'select id from reports where id = ?', [report.id]);
  await acme.user.delete(`/reports/${report.id}`);
  expect(await seenBy(report)).toBe('');

  await acme.user.post(`/reports/${report.id}/restore`);
  expect(await seenBy(report)).toBe(EVERYONE);

  await acme.user.delete(`/reports/${report.id}`);
  await keepHouse(portal.platform);
  expect(await stored()).toHaveLength(1);
  expect(await file()).toBeDefined();
  passDays(30.1);
  await keepHouse(portal.platform);
  expect(await stored()).toHaveLength(0);
  await portal.startWorker({ WORKER_LANES: 'normal' });
  await waitFor('its photo to be deleted', async () => !(await file()));
});
