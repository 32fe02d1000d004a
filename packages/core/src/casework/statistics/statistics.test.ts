import {
  bodyOf,
  foundDocument,
  foundItem,
  foundPerson,
  lostItem,
  lostPerson,
  MAIL_ONLY,
  startPortal,
  type TestPortal,
} from '@reunion/testing/portal';
import { afterAll, beforeAll, expect, it, vi } from 'vitest';
import { keepHouse } from '../../data/housekeeping/housekeeping.ts';
import { clock } from '../../platform/clock.ts';

let portal: TestPortal;
beforeAll(async () => {
  portal = await startPortal({ env: MAIL_ONLY });
});
afterAll(() => portal.stop());

it('counts what is in view, by the days of the tenant’s own time zone', async () => {
  const { staff, user } = portal.acme;
  const at = (time: string) => vi.spyOn(clock, 'now').mockReturnValue(new Date(time));

  at('2026-03-01T21:59:00Z');
  const [returned, hidden, deleted] = await Promise.all(
    [1, 2, 3].map(() => staff.postReport(lostPerson())),
  );
  // A minute later it is 2 March in Kigali.
  at('2026-03-01T22:00:00Z');
  await staff.postReport(foundDocument());
  await staff.postReport(lostItem());
  await user.postReport(foundPerson());
  await portal.globex.staff.postReport(lostPerson());
  at('2026-03-04T08:00:00Z');
  await staff.patch(`/reports/${returned!.id}`, { status: 'resolved' });
  await staff.patch(`/reports/${hidden!.id}`, { status: 'hidden' });
  await staff.delete(`/reports/${deleted!.id}`);

  expect((await staff.get('/statistics?days=4')).body).toEqual({
    totals: {
      lostDocuments: 0,
      foundDocuments: 1,
      lostPersons: 1,
      foundPersons: 1,
      lostItems: 1,
      foundItems: 0,
      returned: 1,
      pending: 1,
      users: 3,
    },
    days: [
      { date: '2026-03-01', reported: 1, returned: 0 },
      { date: '2026-03-02', reported: 3, returned: 0 },
      { date: '2026-03-03', reported: 0, returned: 0 },
      { date: '2026-03-04', reported: 0, returned: 1 },
    ],
  });
});

it('counts a pair as one return, follows it through deletion, and changes no sum by folding', async () => {
  const { staff } = portal.globex;
  const read = async () => bodyOf(await staff.get('/statistics'));
  const counts = async () => {
    const { totals, days } = await read();
    return [totals.lostItems, totals.foundItems, totals.returned, days.at(-1).returned];
  };
  const rows = async () => (await portal.sql(portal.globex, 'select 1 from report_tallies')).length;
  const [lost, found] = [await staff.postReport(lostItem()), await staff.postReport(foundItem())];
  bodyOf(await staff.post('/matches', { lostId: lost.id, foundId: found.id }));
  const receiver = { receiverName: 'Keza', identityCheck: 'National ID seen' };
  bodyOf(await staff.post(`/reports/${found.id}/handover`, receiver));
  expect(await counts()).toEqual([1, 1, 1, 1]);

  await staff.delete(`/reports/${lost.id}`);
  expect(await counts()).toEqual([0, 1, 1, 1]);
  await staff.delete(`/reports/${found.id}`);
  expect(await counts()).toEqual([0, 0, 0, 0]);
  for (const { id } of [found, lost]) bodyOf(await staff.post(`/reports/${id}/restore`));
  expect(await counts()).toEqual([1, 1, 1, 1]);

  const [unfolded, rowsBefore] = [await read(), await rows()];
  await keepHouse(portal.platform);
  expect(await rows()).toBeLessThan(rowsBefore);
  expect(await read()).toEqual(unfolded);
});

it('counts a restricted case only for the staff who are named on it', async () => {
  const { admin, staff, user } = portal.acme;
  const read = async (reader) => bodyOf(await reader.get('/statistics'));
  const before = await read(admin);
  const pending = await user.postReport(foundPerson());
  const [lost, twin, withdrawn, hidden, deleted] = await Promise.all(
    [1, 2, 3, 4, 5].map(() => staff.postReport(lostPerson())),
  );
  const found = await staff.postReport(foundPerson());
  bodyOf(await staff.post(`/reports/${twin.id}/merge`, { intoId: lost.id }));
  bodyOf(await staff.post('/matches', { lostId: lost.id, foundId: found.id }));
  for (const { id } of [pending, lost, withdrawn, hidden, deleted])
    bodyOf(await staff.patch(`/reports/${id}/case`, { restrictedTo: [staff.id] }));
  expect(await read(admin)).toEqual(before);

  const receiver = { receiverName: 'Keza', identityCheck: 'National ID seen' };
  bodyOf(await staff.post(`/reports/${found.id}/handover`, receiver));
  const withdrawal = { status: 'resolved', outcome: 'withdrawn' };
  bodyOf(await staff.patch(`/reports/${withdrawn.id}`, withdrawal));
  bodyOf(await staff.patch(`/reports/${hidden.id}`, { status: 'hidden' }));
  bodyOf(await staff.delete(`/reports/${deleted.id}`));

  expect(await read(admin)).toEqual(before);
  expect((await read(staff)).totals).toMatchObject({
    lostPersons: before.totals.lostPersons + 2,
    foundPersons: before.totals.foundPersons + 2,
    returned: before.totals.returned + 1,
    pending: before.totals.pending + 1,
  });
});
