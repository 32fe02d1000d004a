import {
  addOffice,
  bodyOf,
  claim,
  foundItem,
  idsOf,
  logAt,
  lostItem,
  receive,
  sendTo,
  startPortal,
  type TestPortal,
} from '@reunion/testing/portal';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';

let portal: TestPortal;
beforeAll(async () => {
  portal = await startPortal({ plugins: [] });
});
afterAll(() => portal.stop());

type Tenant = TestPortal['acme'];

const QUEUES = {
  reports: '/reports?status=pending&desk=',
  matches: '/matches?office=',
  claims: '/conversations?kind=claim&waiting=true&office=',
  tips: '/conversations?kind=tip&waiting=true&office=',
  flags: '/flags?office=',
  handovers: '/due-handovers?office=',
  calls: '/calls?office=',
};

const each = (count: number) => Object.fromEntries(Object.keys(QUEUES).map((key) => [key, count]));

/** One entry in every queue. Its losses are at no office, but for the one to call about. */
async function fillQueues(tenant: Tenant, officeId: string | null, title: string): Promise<void> {
  const { staff, visitor } = tenant;
  const owner = await tenant.signUp();
  const pending = bodyOf(
    await visitor.post(
      '/guest-reports',
      lostItem({ contact: { name: 'Keza', phone: '0788123456' } }),
    ),
  );
  bodyOf(await staff.patch(`/reports/${pending.id}`, { officeId }));

  const properties = { title, colour: 'red', serialNumber: `SN-${title}-40417` };
  const found = await staff.postReport(foundItem({ officeId, properties }));
  await staff.postReport(lostItem({ properties }));
  await claim(owner, found);
  bodyOf(await visitor.post(`/reports/${found.id}/tips`, { text: 'Is it still there?' }));
  bodyOf(await visitor.post(`/reports/${found.id}/flags`, { reason: 'other', text: 'Wrong day' }));

  const paired = { officeId, occurredOn: '2025-01-01', properties: { title: `Z${title}` } };
  const lost = await staff.postReport(lostItem({ ...paired, contact: { phone: '0788123457' } }));
  const kept = await staff.postReport(foundItem(paired));
  bodyOf(await staff.post('/matches', { lostId: lost.id, foundId: kept.id }));
  await tenant.settle();
}

async function countsOf({ staff }: Tenant, query: string): Promise<Record<string, number>> {
  const { urgent, overdue, sightings, partners, ...counts } = bodyOf(
    await staff.get(`/desk${query}`),
  );
  // No office narrows these, and this portal has none of them.
  expect([urgent, overdue, sightings, partners]).toEqual([0, 0, 0, 0]);
  return counts;
}

/** Also checks that each count is the length of its list. */
async function deskOf(tenant: Tenant, office: string): Promise<Record<string, number>> {
  const { staff } = tenant;
  const counts = await countsOf(tenant, `?office=${office}`);
  const lengths = {};
  for (const [queue, path] of Object.entries(QUEUES))
    lengths[queue] = bodyOf(await staff.get(path + office)).items.length;
  expect(lengths).toEqual(counts);
  const upToOne = Object.entries(counts).map(([queue, count]) => [
    queue,
    Math.min(Number(count), 1),
  ]);
  expect(await countsOf(tenant, `?office=${office}&upTo=1`)).toEqual(Object.fromEntries(upToOne));
  return counts;
}

describe('the desk of an office', () => {
  it('has its own work and what is at no office, in every queue', async () => {
    const { acme } = portal;
    const [here, there] = [await addOffice(acme.admin), await addOffice(acme.admin)];
    await fillQueues(acme, here.id, 'Accordion');
    expect(await deskOf(acme, here.id)).toEqual(each(1));
    expect(await deskOf(acme, there.id)).toEqual(each(0));

    await fillQueues(acme, null, 'Telescope');
    expect(await deskOf(acme, here.id)).toEqual(each(2));
    expect(await deskOf(acme, there.id)).toEqual(each(1));
    expect(await deskOf(acme, 'none')).toEqual(each(1));
    expect(await countsOf(acme, '')).toEqual(each(2));
  });

  it('follows a thing to its next office, and takes over what a closed one leaves', async () => {
    const { globex } = portal;
    const { admin, staff } = globex;
    const [here, there] = [await addOffice(admin), await addOffice(admin)];
    const claims = async () => [
      (await deskOf(globex, here.id)).claims,
      (await deskOf(globex, there.id)).claims,
    ];
    const listed = async () => idsOf(await staff.listReports(`direction=lost&desk=${there.id}`));
    const enquiry = await staff.postReport(
      lostItem({ officeId: here.id, properties: { title: 'Kettle' } }),
    );
    const thing = await logAt(staff, here);
    await claim(globex.user, thing);
    await globex.settle();

    const transfer = await sendTo(staff, there, [thing]);
    expect(await claims()).toEqual([1, 0]);
    await receive(staff, transfer, [thing]);
    expect(await claims()).toEqual([0, 1]);

    expect(await listed()).toEqual([]);
    bodyOf(await admin.patch(`/offices/${here.id}`, { closed: true }));
    expect(await listed()).toEqual([enquiry.id]);
    expect((await globex.user.get(`/reports?desk=${there.id}`)).status).toBe(422);
  });
});
