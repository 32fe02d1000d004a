import {
  type Account,
  bodyOf,
  foundItem,
  foundPerson,
  givePhone,
  lostItem,
  lostPerson,
  mailsTo,
  missingChild,
  plainPhoto,
  reportAs,
  sendSighting,
  textsTo,
  today,
  startPortal,
  type TestPortal,
} from '@reunion/testing/portal';
import { afterAll, afterEach, beforeAll, describe, expect, it, vi } from 'vitest';
import { keepHouse } from '../../data/housekeeping/housekeeping.ts';
import { clock, MINUTE } from '../../platform/clock.ts';

let portal: TestPortal;
let acme: TestPortal['acme'];
beforeAll(async () => {
  portal = await startPortal({ plugins: [], env: { SMS_OUTBOX: 'on' } });
  ({ acme } = portal);
});
afterAll(() => portal.stop());
afterEach(async () => {
  vi.restoreAllMocks();
  await acme.settle();
  await portal.sql(acme, 'delete from reports');
  await portal.sql(acme, 'update users set on_call = false');
});

const ADMIN = 'admin@acme.example';

async function pagesTo(email: string, { reference }: { reference: string }) {
  await acme.settle();
  const mails = await mailsTo(portal.dataDir, email);
  return mails.filter(
    ({ subject = '' }) => subject.startsWith('Urgent') && subject.includes(reference),
  ).length;
}

async function goOnCall(account: Account) {
  bodyOf(await account.put(`/staff/${account.id}/on-call`, { onCall: true }));
}

let minutes = 0;
async function roundAfter(more: number) {
  minutes += more;
  vi.spyOn(clock, 'now').mockImplementation(() => new Date(Date.now() + minutes * MINUTE));
  await keepHouse(portal.platform);
  await acme.settle();
}

const postChild = async (changes = {}) =>
  acme.user.postReport(missingChild(changes), [await plainPhoto()]);

describe('a case is urgent', () => {
  it.each([
    ['a child who vanished today', missingChild(), true],
    [
      'someone who may be a child',
      missingChild({ properties: { firstName: 'Keza', age: '16-19' } }),
      true,
    ],
    ['an adult', lostPerson({ occurredOn: today() }), false],
    ['a child who has been missing for years', missingChild({ occurredOn: '2020-01-01' }), false],
    ['a found child', foundPerson({ occurredOn: today(), properties: { age: 7 } }), false],
  ])('by itself: %s', async (_, report, urgent) => {
    expect(await acme.staff.postReport(report)).toMatchObject({ urgent });
  });

  it('once a correction makes it a child’s, and not again after staff have said otherwise', async () => {
    const report = await postChild({ properties: { firstName: 'Keza', age: 70 } });
    const edit = async (changes: object) =>
      bodyOf(await acme.user.patch(`/reports/${report.id}`, changes)).urgent;

    expect(await edit({ properties: { age: 7 } })).toBe(true);
    bodyOf(await acme.staff.patch(`/reports/${report.id}`, { urgent: false }));
    expect(await edit({ comment: 'A red dress' })).toBe(false);
  });

  it('on the word of staff alone, and for their eyes and its reporter’s', async () => {
    const report = await acme.user.postReport(lostItem());
    const refused = await acme.user.patch(`/reports/${report.id}`, { urgent: true });
    const marked = bodyOf(await acme.staff.patch(`/reports/${report.id}`, { urgent: true }));

    expect(refused.body.errors).toMatchObject({ urgent: { code: 'staff_only' } });
    expect(marked).toMatchObject({ urgent: true, version: report.version! + 1 });
    expect((await reportAs(acme.user, report)).urgent).toBe(true);
    expect((await reportAs(acme.visitor, report)).urgent).toBe(false);
  });

  it('until it ends, and again when it is reopened', async () => {
    const { id } = await postChild();
    const set = async (status: string) =>
      bodyOf(await acme.staff.patch(`/reports/${id}`, { status })).urgent;

    expect([await set('resolved'), await set('open')]).toEqual([false, true]);
  });

  it('when an urgent duplicate is merged into it', async () => {
    const [kept, duplicate] = [await acme.staff.postReport(lostPerson()), await postChild()];
    bodyOf(await acme.staff.post(`/reports/${duplicate.id}/take`));
    bodyOf(await acme.staff.post(`/reports/${duplicate.id}/merge`, { intoId: kept.id }));

    expect(bodyOf(await acme.staff.get(`/reports/${kept.id}/case`))).toMatchObject({
      report: { urgent: true },
      owner: { id: acme.staff.id },
      untaken: false,
    });
  });
});

it('puts an urgent case first in every queue, and pages through the rest after it', async () => {
  const { staff, visitor } = acme;
  const abroad = { name: 'A', phone: '+33612345678' };
  async function fillQueues(person: object) {
    const lost = await staff.postReport({ ...person, contact: abroad });
    const found = await staff.postReport(foundPerson({ properties: lost.properties }));
    await acme.settle();
    const paired = await staff.postReport({
      ...person,
      contact: abroad,
      properties: { firstName: 'Zo', age: lost.properties.age },
    });
    const held = await staff.postReport(foundPerson({ properties: { age: 40 } }));
    bodyOf(await staff.post('/matches', { lostId: paired.id, foundId: held.id }));
    await sendSighting(visitor, lost);
    bodyOf(await visitor.post(`/reports/${lost.id}/flags`, { reason: 'wrong' }));
    const waiting = bodyOf(
      await visitor.post('/guest-reports', { ...foundItem(), contact: { phone: '0788123456' } }),
    );
    bodyOf(await staff.patch(`/reports/${waiting.id}`, { urgent: lost.urgent }));
    return [lost.id, found.id, paired.id, held.id, waiting.id];
  }
  const older = await fillQueues(
    lostPerson({
      properties: { firstName: 'Aline', lastName: 'Uwase', age: 31, dateOfBirth: '1995-01-01' },
    }),
  );
  const urgent = await fillQueues(missingChild({ occurredOn: '2026-03-01', urgent: true }));
  await acme.settle();

  for (const queue of [
    '/reports?status=pending&order=asc&',
    '/matches?',
    '/conversations?waiting=true&',
    '/sightings?',
    '/flags?',
    '/calls?',
    '/due-handovers?',
  ]) {
    const seen = [];
    for (let cursor = ''; cursor !== null;) {
      const page = bodyOf(await staff.get(`${queue}limit=1${cursor && `&cursor=${cursor}`}`));
      const text = JSON.stringify(page.items);
      seen.push(
        urgent.some((id) => text.includes(id))
          ? 'urgent'
          : older.some((id) => text.includes(id)) && 'older',
      );
      cursor = page.nextCursor;
    }
    expect([queue, seen]).toEqual([queue, ['urgent', 'older']]);
  }
});

describe('staff are alerted', () => {
  it('by mail and text if they are on call, until one takes it', async () => {
    const phone = await givePhone(portal, acme, acme.staff);
    await goOnCall(acme.staff);
    const report = await postChild();
    expect([await pagesTo(acme.staff.email, report), await pagesTo(ADMIN, report)]).toEqual([1, 0]);
    expect(await textsTo(portal.dataDir, phone)).toEqual([
      expect.stringContaining(`URGENT: case ${report.reference}`),
    ]);

    await roundAfter(2);
    expect(await pagesTo(acme.staff.email, report)).toBe(1);
    for (let round = 0; round < 3; round++) await roundAfter(10);
    expect([await pagesTo(acme.staff.email, report), await pagesTo(ADMIN, report)]).toEqual([4, 1]);

    bodyOf(await acme.staff.post(`/reports/${report.id}/take`));
    await roundAfter(60);
    expect(await pagesTo(acme.staff.email, report)).toBe(4);
    expect(await textsTo(portal.dataDir, phone)).toHaveLength(4);
  });

  it('all of them, if nobody is on call, also one who has turned the desk’s mail off', async () => {
    bodyOf(await acme.staff.patch('/me/alerts', { topic: 'desk', mail: false }));
    const report = await postChild();

    expect([await pagesTo(acme.staff.email, report), await pagesTo(ADMIN, report)]).toEqual([1, 1]);
  });

  it('also while it is assigned to someone who has not taken it, and anew when its owner leaves', async () => {
    const colleague = await acme.signUp('staff');
    await goOnCall(acme.staff);
    const report = await postChild();
    await acme.settle();
    bodyOf(await acme.admin.patch(`/reports/${report.id}/case`, { ownerId: colleague.id }));
    await roundAfter(10);
    expect(await pagesTo(colleague.email, report)).toBe(1);

    bodyOf(await colleague.post(`/reports/${report.id}/take`));
    const second = await acme.staff.post(`/reports/${report.id}/take`);
    expect(second.body).toMatchObject({ code: 'already_taken', params: { name: 'Test Person' } });

    bodyOf(await acme.admin.patch(`/users/${colleague.id}`, { disabled: true }));
    await roundAfter(10);
    expect(await pagesTo(acme.staff.email, report)).toBe(3);
  });

  it('anew when a case that was taken and closed is reopened', async () => {
    await goOnCall(acme.staff);
    const report = await postChild();
    await acme.settle();
    bodyOf(await acme.staff.post(`/reports/${report.id}/take`));
    for (const status of ['resolved', 'open'])
      bodyOf(await acme.user.patch(`/reports/${report.id}`, { status }));

    expect(await pagesTo(acme.staff.email, report)).toBe(2);
  });

  it('and the roster says whom no alert would reach', async () => {
    const colleague = await acme.signUp('staff');
    bodyOf(await colleague.patch('/me/alerts', { topic: 'urgent', mail: false }));
    const byOther = await acme.staff.put(`/staff/${colleague.id}/on-call`, { onCall: true });
    const byAdmin = await acme.admin.put(`/staff/${colleague.id}/on-call`, { onCall: true });

    expect(byOther.status).toBe(403);
    expect(byAdmin.body).toMatchObject({ onCall: true, byMail: false, byText: false });
  });
});
