import {
  type Account,
  type Answer,
  BY_ID,
  foundItem,
  foundPerson,
  GUARDIAN,
  lostItem,
  lostPerson,
  plainPhoto,
} from '@reunion/testing/portal';
import { isActive, type Row, type World } from './world.ts';

/** Picks one of the options, or nothing if there are none. */
export type Choose = <Option>(options: readonly Option[]) => Option | undefined;

/** Who made the move, and the answer that they got. Undefined if there was nothing to make it on. */
export type Played = { by?: Account; answer?: Answer<unknown> } | undefined;
type Move = (world: World, choose: Choose) => Promise<Played>;

const AGES = [undefined, 6, 30, 30];
const OUTCOMES = [
  'disposed',
  'returned',
  'reunited',
  'withdrawn',
  'disposed',
  'reunited',
  'declines-contact',
];

let comments = 0;
const newComment = (): string => `Comment ${++comments}`;

function reporterOf({ users, tenant }: World, row: Row): Account {
  return users.find(({ id }) => id === row.reporterId) ?? tenant.staff;
}

/** Mostly a report that someone else depends on, since that is where a case can go wrong. */
function chooseReport({ now }: World, choose: Choose): Row | undefined {
  const ids = [
    ...now.pairs.flatMap(({ lostId, foundId }) => [lostId, foundId]),
    ...now.claims.map(({ reportId }) => reportId),
    ...now.reports.map(({ mergedIntoId }) => mergedIntoId),
  ];
  const present = now.reports.filter(({ deleted }) => !deleted);
  const entangled = present.filter((row) => isActive(row) && ids.includes(row.id));
  return choose([...present, ...entangled, ...entangled]);
}

function byReporterOrStaff(
  act: (by: Account, row: Row, choose: Choose) => Promise<Answer<unknown>>,
): Move {
  return async (world, choose) => {
    const row = chooseReport(world, choose);
    const by = row && choose([reporterOf(world, row), world.tenant.staff]);
    return by && { by, answer: await act(by, row, choose) };
  };
}

function twoActive({ now }: World, choose: Choose, sameDirection: boolean): Row[] {
  const active = now.reports.filter(isActive);
  const fits = (a: Row, b: Row): boolean =>
    a !== b &&
    a.subject === b.subject &&
    (sameDirection
      ? a.direction === b.direction
      : a.direction === 'lost' && b.direction === 'found');
  return choose(active.flatMap((a) => active.filter((b) => fits(a, b)).map((b) => [a, b]))) ?? [];
}

async function asStaff({ tenant }: World, path: string, body?: object): Promise<Played> {
  return { by: tenant.staff, answer: await tenant.staff.post(path, body) };
}

export const MOVES: Record<string, Move> = {
  async post(world, choose) {
    const { staff } = world.tenant;
    const by = choose([...world.users, staff, staff]) ?? staff;
    const person = { properties: { firstName: 'Aline', age: choose(AGES) } };
    const report = choose([
      lostItem(),
      foundItem(),
      foundItem(),
      lostPerson(person),
      foundPerson(person),
      foundPerson(person),
    ]);
    const contact = by === staff ? { name: 'Walk-in', phone: '0788123456' } : undefined;
    const comment = newComment();
    const needsPhoto = by !== staff && report?.category === 'person' && report.direction === 'lost';
    await by.postReport({ ...report, comment, contact }, needsPhoto ? [await plainPhoto()] : []);
    if (by === staff) world.approved.add(comment);
    return { by };
  },

  async edit(world, choose) {
    const row = choose(
      world.now.reports.filter(({ filedByStaff, deleted }) => !filedByStaff && !deleted),
    );
    if (!row) return undefined;
    const by = reporterOf(world, row);
    const properties = row.subject === 'person' ? { age: choose(AGES) ?? null } : {};
    return {
      by,
      answer: await by.patch(`/reports/${row.id}`, { comment: newComment(), properties }),
    };
  },

  async publish(world, choose) {
    const { staff } = world.tenant;
    const waiting = (rows: Row[]): Row[] => rows.filter(({ status }) => status === 'pending');
    const seen = choose([...waiting(world.now.reports), ...waiting([...world.stale.values()])]);
    if (!seen) return undefined;

    if (choose([true, false, false])) {
      await reporterOf(world, seen).patch(`/reports/${seen.id}`, { comment: newComment() });
    }

    const request = { json: { status: 'open' }, headers: { 'if-match': `"${seen.version}"` } };
    const answer = await staff.call('PATCH', `/reports/${seen.id}`, request);
    if (answer.status === 200) {
      world.approved.add(seen.comment);
      if ((seen.age ?? 0) >= 18) world.shown.add(seen.id);
    }
    return { by: staff, answer };
  },

  async reopen(world, choose) {
    const row = choose(world.now.reports.filter((one) => !one.deleted && !isActive(one)));
    const by = row && choose([reporterOf(world, row), world.tenant.staff]);
    if (!by) return undefined;

    const answer = await by.patch(`/reports/${row.id}`, { status: 'open' });
    if (answer.status === 200 && by === world.tenant.staff) {
      world.approved.add(row.comment);
      if (!row.filedByStaff && (row.age ?? 0) >= 18) world.shown.add(row.id);
    }
    return { by, answer };
  },

  hide: byReporterOrStaff((by, { id }) => by.patch(`/reports/${id}`, { status: 'hidden' })),
  resolve: byReporterOrStaff((by, { id }, choose) =>
    by.patch(`/reports/${id}`, { status: 'resolved', outcome: choose(OUTCOMES) }),
  ),
  delete: byReporterOrStaff((by, { id }) => by.delete(`/reports/${id}`)),
  renew: byReporterOrStaff((by, { id }) => by.post(`/reports/${id}/renew`)),

  async restore(world, choose) {
    const row = choose(world.now.reports.filter(({ deleted }) => deleted));
    return row && asStaff(world, `/reports/${row.id}/restore`);
  },

  async erase(world, choose) {
    const row = chooseReport(world, choose);
    return row && { answer: await world.tenant.admin.post(`/reports/${row.id}/erase`) };
  },

  async claim(world, choose) {
    const things = world.now.reports.filter((row) => row.subject === 'item' && isActive(row));
    const found = choose(
      things.filter(({ direction, status }) => direction === 'found' && status === 'open'),
    );
    const by = choose(world.users.filter(({ id }) => id !== found?.reporterId));
    if (!found || !by) return undefined;

    const lost = choose(
      things.filter((row) => row.direction === 'lost' && row.reporterId === by.id),
    );
    const body = { proof: 'A blue ribbon on the handle', lostReportId: lost?.id };
    return { by, answer: await by.post(`/reports/${found.id}/claims`, body) };
  },

  async judge(world, choose) {
    const claim = choose(
      world.now.claims.filter(({ state }) => ['open', 'approved', 'rejected'].includes(state)),
    );
    return (
      claim &&
      asStaff(world, `/conversations/${claim.id}/decision`, {
        approve: choose([true, true, true, false]),
      })
    );
  },

  async withdrawClaim(world, choose) {
    const claim = choose(world.now.claims);
    const by = world.users.find(({ id }) => id === claim?.senderId);
    return by && { by, answer: await by.post(`/conversations/${claim?.id}/close`) };
  },

  async confirm(world, choose) {
    const [lost, found] = twoActive(world, choose, false);
    return lost && asStaff(world, '/matches', { lostId: lost.id, foundId: found?.id });
  },

  async takeBack(world, choose) {
    const pair = choose(world.now.pairs);
    return pair && asStaff(world, `/matches/${pair.id}/reject`);
  },

  async merge(world, choose) {
    const [duplicate, kept] = twoActive(world, choose, true);
    return duplicate && asStaff(world, `/reports/${duplicate.id}/merge`, { intoId: kept?.id });
  },

  async unmerge(world, choose) {
    const row = choose(world.now.reports.filter(({ mergedIntoId }) => mergedIntoId));
    return row && asStaff(world, `/reports/${row.id}/unmerge`);
  },

  async handOver(world, choose) {
    const { reports, pairs } = world.now;
    const found = reports.filter((one) => one.direction === 'found' && isActive(one));
    const paired = found.filter(({ id }) => pairs.some(({ foundId }) => foundId === id));
    const row = choose([...found, ...paired, ...paired]);
    if (!row) return undefined;

    const guardianCheck = choose([GUARDIAN, GUARDIAN, undefined]);
    const played = await asStaff(world, `/reports/${row.id}/handover`, {
      ...BY_ID,
      codeLost: true,
      guardianCheck,
    });
    if (guardianCheck && played?.answer?.status === 201) world.checked.add(row.id);
    return played;
  },

  async recordDeath(world, choose) {
    const row = chooseReport(world, choose);
    const { staff } = world.tenant;
    const changes = {
      status: 'resolved',
      outcome: choose(['deceased', 'deceased', 'transferred']),
    };
    return row && { by: staff, answer: await staff.patch(`/reports/${row.id}`, changes) };
  },

  async tellOfDeath(world, choose) {
    const call = choose(world.now.calls.filter(({ reason }) => reason === 'person-deceased'));
    if (!call?.reportId) return undefined;
    if (choose([true, false, false, false])) {
      const { staff } = world.tenant;
      return { by: staff, answer: await staff.delete(`/reports/${call.reportId}/death`) };
    }
    world.told.add(call.reportId);
    return asStaff(world, `/calls/${call.id}/attempts`, { result: 'reached' });
  },

  async wait(world, choose) {
    await world.passDays(choose([8, 8, 31, 175]) ?? 0);
    return {};
  },
};
