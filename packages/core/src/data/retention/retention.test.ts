import {
  bodyOf,
  foundItem,
  importFile,
  linkIn,
  lostItem,
  lostPerson,
  mailsTo,
  startPortal,
  type TestPortal,
} from '@reunion/testing/portal';
import { afterAll, beforeAll, expect, it, vi } from 'vitest';
import { clock, DAY } from '../../platform/clock.ts';
import { keepHouse } from '../housekeeping/housekeeping.ts';

let portal: TestPortal;

beforeAll(async () => {
  portal = await startPortal({ plugins: [] });
  // The tests look months ahead.
  for (const tenant of [portal.acme, portal.globex])
    await portal.sql(tenant, `update sessions set expires_at = now() + interval '9 years'`);
});
afterAll(() => portal.stop());

async function onDay(day: number) {
  vi.spyOn(clock, 'now').mockReturnValue(new Date(Date.now() + day * DAY));
  await keepHouse(portal.platform);
  await Promise.all([portal.acme.settle(), portal.globex.settle()]);
}

it('reminds a week ahead, expires on time, and renews with the mail’s link', async () => {
  const { acme } = portal;
  const statusOf = async (id: string) => (await acme.staff.get(`/reports/${id}`)).body.status;
  const mails = async () =>
    (await mailsTo(portal.dataDir, acme.user.email)).filter(({ subject }) =>
      subject!.includes('expire'),
    );
  const item = await acme.user.postReport(lostItem());
  const person = await acme.staff.postReport(lostPerson());
  const claimed = await acme.staff.postReport(foundItem({ properties: { title: 'Drum' } }));
  bodyOf(
    await (
      await acme.signUp()
    ).post(`/reports/${claimed.id}/claims`, { proof: 'It has a crack near the rim' }),
  );
  await importFile(acme, 'title,E-mail\nHat,walk-in@example.org');

  expect(Date.parse(item.expiresAt!) - Date.parse(item.createdAt)).toBe(180 * DAY);
  await onDay(172);
  expect(await mails()).toEqual([]);
  await onDay(174);
  await onDay(180.5);
  expect([await statusOf(item.id), (await mails()).length]).toEqual(['open', 1]);

  await onDay(181.5);
  expect(await Promise.all([item, person, claimed].map(({ id }) => statusOf(id)))).toEqual([
    'expired',
    'open',
    'open',
  ]);
  expect((await acme.visitor.get(`/reports/${item.id}`)).status).toBe(404);
  expect(await acme.staff.listReports('q=hat&status=expired')).toHaveLength(1);
  expect(await mailsTo(portal.dataDir, 'walk-in@example.org')).toEqual([]);

  const token = linkIn((await mails())[1]!, '/renew').hash.slice(1);
  expect((await portal.globex.visitor.post('/renewals', { token })).status).toBe(410);
  const renewed = bodyOf(await acme.visitor.post('/renewals', { token }));
  expect(Math.round((Date.parse(renewed.expiresAt) - clock.now().getTime()) / DAY)).toBe(180);
  expect(await statusOf(item.id)).toBe('open');

  bodyOf(await acme.staff.patch(`/reports/${item.id}`, { status: 'hidden' }));
  expect((await acme.visitor.post('/renewals', { token })).body.code).toBe('report_closed');
  await onDay(250);
  expect((await acme.visitor.post('/renewals', { token })).body.code).toBe('link_invalid');
});

it('deletes a closed report after its category’s time, lists it for 30 days, and then purges it', async () => {
  const { globex } = portal;
  const category = bodyOf(await globex.admin.get('/categories/item'));
  bodyOf(
    await globex.admin.put('/categories/item', {
      ...category,
      expiresAfterDays: null,
      deletesAfterDays: 20,
    }),
  );
  const [closed, open, own] = [
    await globex.user.postReport(lostItem()),
    await globex.user.postReport(lostItem()),
    await globex.user.postReport(lostItem()),
  ];
  bodyOf(await globex.user.patch(`/reports/${closed.id}`, { status: 'resolved' }));
  bodyOf(await globex.user.delete(`/reports/${own.id}`));
  const deleted = async (client = globex.staff) =>
    (await client.get('/deleted-reports')).body.items.map(
      ({ report }: { report: { id: string } }) => report.id,
    );

  await onDay(21);
  expect([await deleted(), await deleted(globex.user)]).toEqual([[own.id, closed.id], [own.id]]);

  await onDay(52);
  expect(await portal.sql(globex, 'select id from reports')).toEqual([{ id: open.id }]);
});
