import type { ReportView } from '@reunion/contracts';
import { bodyOf, startPortal, type TestPortal } from '@reunion/testing/portal';
import fc from 'fast-check';
import { afterAll, beforeAll, expect, it, vi } from 'vitest';
import { keepHouse } from '../../../../packages/core/src/data/housekeeping/housekeeping.ts';
import { clock, DAY } from '../../../../packages/core/src/platform/clock.ts';
import { type Choose, MOVES, type Played } from './moves.ts';
import { isActive, itemsOf, type Row, type Snapshot, takeSnapshot, type World } from './world.ts';

/** `PROPERTY_RUNS=50` and another `PROPERTY_SEED` look further than CI has time to. */
const { PROPERTY_RUNS = 4, PROPERTY_SEED = 1 } = process.env;
const ENDED_WELL = ['returned', 'reunited', 'declines-contact'];

const OFTEN = [
  'post',
  'post',
  'edit',
  'publish',
  'publish',
  'claim',
  'claim',
  'judge',
  'confirm',
  'confirm',
  'resolve',
  'resolve',
  'merge',
  'handOver',
  'handOver',
  'recordDeath',
  'tellOfDeath',
  'tellOfDeath',
];
const OPENING = [
  ...Array(10).fill('post'),
  ...Array(6).fill('publish'),
  'confirm',
  'confirm',
  'claim',
];

const dice = fc.noBias(fc.array(fc.nat(1000), { minLength: 5, maxLength: 5 }));
const step = fc.tuple(fc.noBias(fc.constantFrom(...Object.keys(MOVES), ...OFTEN)), dice);
const story = fc.tuple(
  fc.tuple(...OPENING.map((name) => fc.tuple(fc.constant(name), dice))),
  fc.array(step, { minLength: 45, maxLength: 45 }),
);

let portal: TestPortal;
let users: World['users'];
/** How often each rule had something to judge. */
const judged = {
  children: 0,
  claims: 0,
  matches: 0,
  published: 0,
  returns: 0,
  disposals: 0,
  staleViews: 0,
  deaths: 0,
};

beforeAll(async () => {
  // No job bears on these rules.
  portal = await startPortal({ plugins: [] });
  users = [portal.acme.user, await portal.acme.signUp(), await portal.acme.signUp()];
  await portal.stopWorker();
  await portal.sql(portal.acme, `update sessions set expires_at = now() + interval '900 years'`);
  bodyOf(await portal.acme.admin.patch('/tenant', { reviewedSubjects: ['person', 'item'] }));
});
afterAll(() => portal.stop());

const find = ({ reports }: Snapshot, id: string | null) => reports.find((row) => row.id === id);

function noChildClosedUnchecked({ now, checked }: World, before: Snapshot) {
  for (const id of checked)
    if (
      !ENDED_WELL.includes(find(now, id)?.outcome ?? '') &&
      !now.reports.some((row) => row.mergedIntoId === id && row.outcome)
    )
      checked.delete(id);

  for (const row of now.reports) {
    const isClosed =
      row.subject === 'person' &&
      row.direction === 'found' &&
      !row.deleted &&
      ['reunited', 'returned'].includes(row.outcome ?? '');
    if (!isClosed) continue;

    const keptId = row.mergedIntoId ?? row.id;
    const ids = [keptId, before.pairs.find(({ foundId }) => foundId === keptId)?.lostId];
    const all = now.reports.filter(
      (one) => !one.deleted && ids.includes(one.mergedIntoId ?? one.id),
    );
    const isChild = ({ age }: Row) => age !== null && age < 18;
    const ageUnknown = all.every(({ direction, age }) => direction === 'lost' || age === null);
    const justClosed = find(before, row.id)?.outcome !== row.outcome;
    if (!justClosed || !(ageUnknown || all.some(isChild))) continue;

    judged.children++;
    expect(checked, 'a child was closed without the guardian check').toContain(keptId);
  }
}

function nobodyLeftUntold({ now }: World, before: Snapshot, played: Played) {
  const heard = (userId: string | null, kinds: string[], reportId?: string) =>
    userId === played?.by?.id ||
    now.news
      .get(userId ?? '')
      ?.some(
        ({ id, kind, report }) =>
          kinds.includes(kind) &&
          (!reportId || report?.id === reportId) &&
          !before.news.get(userId!)!.some((old) => old.id === id),
      );

  for (const claim of before.claims.filter(({ state }) => ['open', 'approved'].includes(state))) {
    const state = now.claims.find(({ id }) => id === claim.id)?.state ?? 'closed';
    if (isActive(find(now, claim.reportId)) || state === 'collected') continue;
    judged.claims++;
    expect(state, 'a claim outlived its report').toBe('closed');
    expect(heard(claim.senderId, ['claim-ended']), 'a claimant was not told').toBe(true);
  }

  for (const { lostId, foundId } of before.pairs) {
    const left = [lostId, foundId].map((id) => find(now, id)).filter(isActive);
    if (left.length !== 1 || ![lostId, foundId].every((id) => isActive(find(before, id)))) continue;
    judged.matches++;
    const { id, reporterId, filedByStaff } = left[0]!;
    const kinds = ['match-withdrawn', 'match-closed'];
    const isTold = filedByStaff
      ? now.calls.some((call) => call.reportId === id && kinds.includes(call.reason))
      : heard(reporterId, kinds, id);
    expect(isTold, 'the matched side was not told').toBe(true);
  }
}

async function nothingPublicUnseen({ tenant, approved, shown }: World) {
  for (const { id, comment, subject, direction } of await itemsOf<ReportView>(
    tenant.visitor,
    '/reports',
  )) {
    judged.published++;
    expect(approved, 'the public reads what staff have not seen').toContain(comment);
    if (subject !== 'person' || direction !== 'found') continue;
    expect(shown, 'staff did not choose to show this person').toContain(id);
  }
}

async function dashboardCountsRows({ tenant, now }: World) {
  const counted = now.reports.filter(
    (row) =>
      !row.deleted && !row.mergedIntoId && ['pending', 'open', 'resolved'].includes(row.status),
  );
  const count = (direction: string, subject: string) =>
    counted.filter((row) => row.direction === direction && row.subject === subject).length;
  const returned = counted
    .filter(({ outcome }) => ENDED_WELL.includes(outcome ?? ''))
    .map(({ id }) => id);
  const pairs = now.pairs.filter(
    ({ lostId, foundId }) => returned.includes(lostId) && returned.includes(foundId),
  );
  judged.returns += pairs.length;
  judged.disposals += counted.filter(({ outcome }) => outcome === 'disposed').length;

  expect(bodyOf(await tenant.staff.get('/statistics?days=1')).totals).toMatchObject({
    lostPersons: count('lost', 'person'),
    foundPersons: count('found', 'person'),
    lostItems: count('lost', 'item'),
    foundItems: count('found', 'item'),
    pending: counted.filter(({ status }) => status === 'pending').length,
    returned: returned.length - pairs.length,
  });
}

function noDeathShownUntold({ now, told }: World) {
  for (const { id, outcome, direction, filedByStaff } of now.reports) {
    if (outcome !== 'deceased' || (direction === 'found' && filedByStaff)) continue;
    judged.deaths++;
    expect(told, 'a death is shown to someone whom nobody has told').toContain(id);
  }
}

function everyDuplicateHasACase({ now }: World) {
  for (const row of now.reports.filter((one) => one.mergedIntoId && !one.deleted && !one.outcome)) {
    const kept = find(now, row.mergedIntoId)!;
    expect(kept.mergedIntoId, 'a merge is two deep').toBeNull();
    expect(
      isActive(kept) || kept.reporterId === row.reporterId,
      'someone’s report is hidden behind one that has ended',
    ).toBe(true);
  }
}

it(
  'keeps every case true, whatever reporters, claimants, staff and the clock do',
  { timeout: Number(PROPERTY_RUNS) * 90_000 },
  async () => {
    let daysPassed = 0;
    vi.spyOn(clock, 'now').mockImplementation(() => new Date(Date.now() + daysPassed * DAY));
    const tenant = portal.acme;

    const holds = fc.asyncProperty(story, async (acts) => {
      for (const table of ['reports', 'calls', 'notifications', 'outbox'])
        await portal.sql(tenant, `delete from ${table}`);
      const world: World = {
        portal,
        tenant,
        users,
        now: await takeSnapshot({ portal, tenant, users }),
        stale: new Map(),
        approved: new Set(),
        shown: new Set(),
        checked: new Set(),
        told: new Set(),
        async passDays(days) {
          daysPassed += days;
          await keepHouse(portal.platform);
        },
      };

      for (const [name, rolls] of acts.flat()) {
        const left = [...rolls];
        const choose: Choose = (options) => options[(left.pop() ?? 0) % options.length];
        const played = await MOVES[name](world, choose);
        if (!played) continue;
        expect(played.answer?.status ?? 200, `the status of ${name}`).toBeLessThan(500);
        if (played.answer?.status === 412) judged.staleViews++;

        const before = world.now;
        world.now = await takeSnapshot(world);
        for (const row of before.reports)
          if (find(world.now, row.id)?.version !== row.version) world.stale.set(row.id, row);

        noChildClosedUnchecked(world, before);
        nobodyLeftUntold(world, before, played);
        await nothingPublicUnseen(world);
        await dashboardCountsRows(world);
        everyDuplicateHasACase(world);
        noDeathShownUntold(world);
      }
    });
    await fc.assert(holds, {
      seed: Number(PROPERTY_SEED),
      numRuns: Number(PROPERTY_RUNS),
      endOnFailure: true,
    });

    expect(portal.logs.filter((line) => line.includes('Housekeeping failed'))).toEqual([]);
    expect(Object.entries(judged).filter(([, times]) => times === 0)).toEqual([]);
  },
);
