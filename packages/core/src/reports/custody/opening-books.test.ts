import {
  bodyOf,
  BY_ID,
  custodyOf,
  foundItem,
  foundPerson,
  importFile,
  startPortal,
} from '@reunion/testing/portal';
import { expect, it, onTestFinished, vi } from 'vitest';
import { clock } from '../../platform/clock.ts';
import { OPEN_ALL_BOOKS } from '../../platform/db/migrations/0033-offices.ts';

const at = (time: string) => vi.spyOn(clock, 'now').mockReturnValue(new Date(time));

it('opens the books from reports and timelines as if they had been kept all along', async () => {
  const portal = await startPortal();
  onTestFinished(() => portal.stop());
  const { acme } = portal;
  const { staff, user } = acme;
  const log = () => staff.postReport(foundItem({ keptAt: 'B2' }));
  const patch = async ({ id }: { id: string }, changes: object) =>
    bodyOf(await staff.patch(`/reports/${id}`, changes));

  await importFile(acme, 'Item,Date,Status\nHat,2026-01-05,open\nCap,2026-02-05,returned');
  // April in Kigali.
  at('2026-03-31T22:30Z');
  const [hidden, returned, disposed] = [await log(), await log(), await log(), await log()];
  const [withdrawn, deleted, returnedAndDeleted] = [await log(), await log(), await log()];
  const [handedIn] = [await user.postReport(foundItem()), await user.postReport(foundItem())];
  await staff.postReport(foundPerson());
  at('2026-05-10T10:00Z');
  await patch(handedIn, { keptAt: 'C1' });
  await patch(hidden, { status: 'hidden' });
  await patch(disposed, { status: 'resolved', outcome: 'disposed' });
  await patch(withdrawn, { status: 'resolved', outcome: 'withdrawn' });
  for (const { id } of [returned, returnedAndDeleted])
    bodyOf(await staff.post(`/reports/${id}/handover`, BY_ID));
  at('2026-06-10T10:00Z');
  for (const thing of [returned, disposed]) await patch(thing, { status: 'hidden' });
  for (const { id } of [deleted, returnedAndDeleted]) bodyOf(await staff.delete(`/reports/${id}`));
  vi.restoreAllMocks();

  const books = async () => ({
    figures: bodyOf(await staff.get('/figures?from=2026-01&to=2026-06')),
    inStock: (await staff.listReports('inStock=true')).map(({ id }) => id),
    steps: await portal.sql(
      acme,
      'select report_id, step, day, days_to_return from custody_entries order by 1, position',
    ),
    clerks: (await custodyOf(staff, returned)).map(({ actor }) => actor),
    receivers: String((await staff.get('/exports/register.csv')).bytes).match(/Keza/g),
  });
  const kept = await books();
  for (const table of ['custody_entries', 'stock_tallies'])
    await portal.sql(acme, `delete from ${table}`);
  await portal.sql(acme, 'update reports set in_stock = false');

  await portal.asOwner(OPEN_ALL_BOOKS);

  expect(kept).toMatchObject({
    figures: { total: { received: 10, returned: 3, disposed: 1, removed: 2, closing: 4 } },
    receivers: ['Keza', 'Keza'],
  });
  expect(await books()).toEqual(kept);
});
