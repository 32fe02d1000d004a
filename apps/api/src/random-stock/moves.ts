import {
  BY_ID,
  foundDocument,
  foundItem,
  idsOf,
  importFile,
  type PeopledTenant,
} from '@reunion/testing/portal';
import type { Row } from './shelves.ts';

export interface Depots {
  tenant: PeopledTenant;
  officeIds: string[];
  today: string;
  /** Every report that is not erased, in the order of posting. */
  rows: Row[];
  passDays(days: number): Promise<void>;
}

export type Choose = <Option>(options: readonly Option[]) => Option | undefined;
type Move = (depots: Depots, choose: Choose) => Promise<{ status: number } | void> | undefined;

const isOpen = (row: Row): boolean => row.status === 'open' && !row.deleted;
const isLoose = (row: Row): boolean => isOpen(row) && !row.containerId && !row.transferId;

function on(
  fits: (row: Row) => boolean,
  act: (depots: Depots, row: Row, choose: Choose) => ReturnType<Move>,
): Move {
  return (depots, choose) => {
    const row = choose(depots.rows.filter(fits));
    return row && act(depots, row, choose);
  };
}

function edit(
  fits: (row: Row) => boolean,
  changes: (depots: Depots, choose: Choose) => object,
): Move {
  return on(fits, (depots, { id }, choose) =>
    depots.tenant.staff.patch(`/reports/${id}`, changes(depots, choose)),
  );
}

function call(fits: (row: Row) => boolean, action: string, body?: object): Move {
  return on(fits, ({ tenant }, { id }) => tenant.admin.post(`/reports/${id}/${action}`, body));
}

/** It and up to two others of its office. */
function batchWith({ rows }: Depots, row: Row): string[] {
  const others = rows.filter((one) => isLoose(one) && one.officeId === row.officeId);
  return idsOf([row, ...others.slice(-2)]);
}

/** Many are refused, as a clerk's stale page would be. A refusal must change no figure either. */
export const MOVES: Record<string, Move> = {
  log: ({ tenant, officeIds }, choose) =>
    tenant.staff.post('/reports', foundItem({ officeId: choose([...officeIds, null]) })),
  findAtHome: ({ tenant }) => tenant.user.post('/reports', foundItem()),
  findInside: on(isLoose, ({ tenant }, { id }) =>
    tenant.staff.post('/reports', foundDocument({ containerId: id })),
  ),
  async import({ tenant, today }) {
    const file = `What is it?,Date,Outcome\nHat ${today},${today},\nCoat ${today},${today},returned`;
    await importFile(tenant, file, { category: 'item', direction: 'found' });
  },
  takeOut: edit(
    ({ containerId }) => containerId !== null,
    () => ({ containerId: null }),
  ),
  putInside: edit(isLoose, ({ rows }, choose) => ({ containerId: choose(rows)?.id })),
  move: edit(isOpen, ({ officeIds }, choose) => ({ officeId: choose([...officeIds, null]) })),
  moveAndClose: edit(isLoose, ({ officeIds }, choose) => ({
    officeId: choose(officeIds),
    status: 'resolved',
  })),
  shelve: on(isOpen, ({ tenant, officeIds }, { id }, choose) =>
    tenant.staff.post('/shelvings', { reportIds: [id], officeId: choose(officeIds), shelf: 'A1' }),
  ),
  send: on(isLoose, (depots, row, choose) =>
    depots.tenant.staff.post('/transfers', {
      reportIds: batchWith(depots, row),
      toOfficeId: choose(depots.officeIds.filter((id) => id !== row.officeId)),
    }),
  ),
  receive: on(
    (row) => isOpen(row) && row.transferId !== null && !row.containerId,
    ({ tenant }, { id, transferId }) =>
      tenant.staff.post(`/transfers/${transferId}/receive`, { reportIds: [id] }),
  ),
  count: on(isOpen, ({ tenant, officeIds }, { id }, choose) =>
    tenant.staff.post('/stocktakes', { officeId: choose(officeIds), reportIds: [id] }),
  ),
  handOver: call(isOpen, 'handover', BY_ID),
  dispose: on(isLoose, (depots, row) =>
    depots.tenant.staff.post('/disposals', {
      reportIds: batchWith(depots, row).slice(0, 2),
      destination: 'charity',
      earlyReason: 'No room',
    }),
  ),
  resolve: edit(Boolean, (_, choose) => ({
    status: 'resolved',
    outcome: choose(['returned', 'disposed', 'withdrawn']),
  })),
  hide: edit(Boolean, (_, choose) => ({ status: choose(['hidden', 'expired']) })),
  reopen: edit(
    (row) => !isOpen(row),
    () => ({ status: 'open' }),
  ),
  merge: on(isOpen, ({ tenant, rows }, { id }, choose) =>
    tenant.staff.post(`/reports/${id}/merge`, { intoId: choose(rows.filter(isOpen))?.id }),
  ),
  unmerge: call(({ merged }) => merged, 'unmerge'),
  delete: on(Boolean, ({ tenant }, { id }) => tenant.staff.delete(`/reports/${id}`)),
  restore: call(({ deleted }) => deleted, 'restore'),
  erase: call(Boolean, 'erase'),
  wait: (depots, choose) => depots.passDays(choose([3, 12, 25]) ?? 0),
};
