import {
  addOffice,
  bodyOf,
  BY_ID,
  foundDocument,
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
import { afterAll, afterEach, beforeAll, expect, it, vi } from 'vitest';
import { clock, MINUTE } from '../../platform/clock.ts';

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

const count = async ({ id }, things, more = {}) =>
  bodyOf(await staff.post('/stocktakes', { officeId: id, reportIds: idsOf(things), ...more }));

it('tells what is missing, misplaced and closed from what is in its place', async () => {
  const [here, there] = await twoOffices();
  const on = (keptAt, office = here) => logAt(staff, office, { keptAt });
  const [seen, unseen, otherShelf, returned] = [
    await on('A1'),
    await on('a 1'),
    await on('B1'),
    await on('A1'),
  ];
  const [misplaced, card] = [
    await on('C1', there),
    await staff.postReport(foundDocument({ containerId: seen.id })),
  ];
  bodyOf(await staff.post(`/reports/${returned.id}/handover`, BY_ID));

  const found = await count(here, [seen, misplaced, returned], { shelf: 'A1' });

  expect([found.notFound, found.misplaced, found.strays].map(idsOf)).toEqual([
    [unseen.id],
    [misplaced.id],
    [returned.id],
  ]);
  expect(await reportAs(staff, misplaced)).toMatchObject({ officeId: here.id, keptAt: 'A1' });
  expect(await stepsOf(staff, misplaced)).toEqual(['received', 'moved', 'counted']);
  expect(await stepsOf(staff, card)).toEqual(['received', 'counted']);
  expect(await stepsOf(staff, unseen)).toEqual(['received', 'not-found']);
  expect(await stepsOf(staff, otherShelf)).toEqual(['received']);
  expect((await staff.get(`/stocktakes?office=${here.id}`)).body.items).toMatchObject([
    { count: 3, notFoundCount: 1 },
  ]);
});

it('leaves alone what came, went or was sent while the clerk counted', async () => {
  const [here, there] = await twoOffices();
  vi.spyOn(clock, 'now').mockReturnValue(new Date(Date.now() - 60 * MINUTE));
  const [sent, returned, unseen] = [
    await logAt(staff, here),
    await logAt(staff, here),
    await logAt(staff, here),
  ];
  vi.restoreAllMocks();
  await sendTo(staff, there, [sent]);
  bodyOf(await staff.post(`/reports/${returned.id}/handover`, BY_ID));
  await logAt(staff, here);

  const found = await count(here, [sent, returned], { seconds: 600 });

  expect([found.notFound, found.misplaced, found.strays].map(idsOf)).toEqual([[unseen.id], [], []]);
  expect((await stepsOf(staff, sent)).at(-1)).toBe('sent');
});

it('reads a label, an id or a reference as scanners and clerks give them', async () => {
  const office = await addOffice(acme.admin);
  const [kept, duplicate] = [await logAt(staff, office), await logAt(staff, office)];
  bodyOf(await staff.post(`/reports/${duplicate.id}/merge`, { intoId: kept.id }));
  const scan = (code) => staff.get(`/scans?code=${encodeURIComponent(code)}`);

  for (const code of [
    `http://acme.localhost/shelf/${kept.id}`,
    `HTTP://ACME.LOCALHOST/SHELF/${kept.id.toUpperCase()}\r\n`,
    kept.reference.toLowerCase().replace('-', ''),
    ` ${kept.reference.replace('-', ' ')} `,
    duplicate.reference,
  ])
    expect((await scan(code)).body.id).toBe(kept.id);
  expect((await scan('5901234123457')).status).toBe(404);
  expect((await scan((await staff.postReport(foundPerson())).reference)).status).toBe(404);
});

it('is not undone by a merge into a report that no office has', async () => {
  const held = await logAt(staff, await addOffice(acme.admin));
  const atHome = await acme.user.postReport(foundItem());

  const merge = await staff.post(`/reports/${held.id}/merge`, { intoId: atHome.id });

  expect(merge.body.code).toBe('merge_would_unshelve');
});

it('marks in Due what a count did not find, until it is seen again', async () => {
  const here = await addOffice(acme.admin);
  const [seen, unseen] = [await logAt(staff, here), await logAt(staff, here)];
  const marked = async () =>
    idsOf((await staff.listReports(`due=true&office=${here.id}`)).filter((one) => one.notFound));

  await count(here, [seen]);
  expect(await marked()).toEqual([unseen.id]);
  await count(here, [seen, unseen]);
  expect(await marked()).toEqual([]);
});

it('loses no shelved thing to a merge into a report of what its finder still has', async () => {
  await addOffice(acme.admin);
  const shelved = await staff.postReport(foundItem({ officeId: null, keptAt: 'B2' }));
  const loose = await acme.user.postReport(foundItem());

  const merge = await staff.post(`/reports/${shelved.id}/merge`, { intoId: loose.id });
  expect(merge.body.code).toBe('merge_would_unshelve');
});
