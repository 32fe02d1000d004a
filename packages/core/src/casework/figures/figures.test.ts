import {
  addOffice,
  bodyOf,
  BY_ID,
  importFile,
  logAt,
  MAIL_ONLY,
  receive,
  sendTo,
  startPortal,
  type TestPortal,
} from '@reunion/testing/portal';
import { afterAll, afterEach, beforeAll, expect, it, vi } from 'vitest';
import { clock } from '../../platform/clock.ts';

let portal: TestPortal;
let acme: TestPortal['acme'];
let staff: TestPortal['acme']['staff'];
beforeAll(async () => {
  portal = await startPortal({ env: MAIL_ONLY });
  ({ acme } = portal);
  ({ staff } = acme);
});
afterAll(() => portal.stop());
afterEach(() => vi.restoreAllMocks());

const twoOffices = async () => [await addOffice(acme.admin), await addOffice(acme.admin)];

const at = (time) => vi.spyOn(clock, 'now').mockReturnValue(new Date(time));
const figures = async (query, client = staff) => bodyOf(await client.get(`/figures?${query}`));

it('counts each step in its own month, by the portal’s clock, and a return with its cohort', async () => {
  const [huye, kigali] = await twoOffices();
  at('2026-03-31T21:59Z');
  const log = () => logAt(staff, huye, { occurredOn: '2026-03-30' });
  const [returned, disposed, mistake] = [await log(), await log(), await log(), await log()];
  // Midnight in Kigali.
  at('2026-03-31T22:00Z');
  await receive(staff, await sendTo(staff, kigali, [returned]), [returned]);
  bodyOf(await staff.delete(`/reports/${mistake.id}`));
  at('2026-04-09T10:00Z');
  bodyOf(await staff.post(`/reports/${returned.id}/handover`, BY_ID));
  at('2026-06-01T10:00Z');
  bodyOf(await staff.post('/disposals', { reportIds: [disposed.id], destination: 'destroyed' }));

  expect((await figures(`from=2026-03&to=2026-12&office=${huye.id}`)).months).toMatchObject([
    { month: '2026-03', opening: 0, received: 4, closing: 4, returnRate: 1 / 3 },
    { month: '2026-04', opening: 4, transferredOut: 1, removed: 1, closing: 2, returnRate: null },
    { month: '2026-05', opening: 2, closing: 2 },
    { month: '2026-06', opening: 2, disposed: 1, closing: 1 },
  ]);
  expect(await figures('from=2026-04&to=2026-04')).toMatchObject({
    total: { opening: 4, returned: 1, closing: 2, daysToReturn: 10 },
    offices: [
      { officeId: huye.id, opening: 4, closing: 2 },
      { officeId: kigali.id, transferredIn: 1, returned: 1, closing: 0, daysToReturn: 10 },
    ],
    categories: [{ category: 'item', closing: 2 }],
  });
  expect((await figures('category=document')).total.received).toBe(0);
});

it('refuses months that make no sense', async () => {
  const issueOf = async (query) => (await staff.get(`/figures?${query}`)).body.errors.from.code;

  expect(await issueOf('from=2026-13')).toBe('not_a_month');
  expect(await issueOf('from=2026-05&to=2026-04')).toBe('months_reversed');
  expect(await issueOf('from=1990-01')).toBe('too_many_months');
});

it('dates an import by the day of finding, and keeps no trace of one that is undone', async () => {
  await portal.startWorker({ WORKER_LANES: '' });
  const { admin } = portal.globex;
  const file = 'What is it?,Date,Outcome\nHat,2026-02-03,\nCoat,2026-02-04,returned';
  const { id } = await importFile(portal.globex, file, { category: 'item', direction: 'found' });

  expect((await figures('from=2026-02&to=2026-02', admin)).total).toMatchObject({
    received: 2,
    returned: 1,
    closing: 1,
    returnRate: 0.5,
    daysToReturn: null,
  });
  bodyOf(await admin.post(`/imports/${id}/undo`));
  await portal.globex.settle();

  const after = await figures('from=2026-02', admin);
  expect([after.offices, after.total.received, after.total.removed]).toEqual([[], 0, 0]);
});
