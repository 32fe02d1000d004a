import {
  foundDocument,
  foundPerson,
  lostItem,
  lostPerson,
  MAIL_ONLY,
  startPortal,
} from '@reunion/testing/portal';
import { expect, it, onTestFinished, vi } from 'vitest';
import { clock } from '../../platform/clock.ts';

it('counts what is in view, by the days of the tenant’s own time zone', async () => {
  const portal = await startPortal({ env: MAIL_ONLY });
  onTestFinished(() => portal.stop());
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
