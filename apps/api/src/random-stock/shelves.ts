// What an auditor would count by walking round after every step. It never reads the record of
// custody, `in_stock` or the tallies, which are what is under test.
import type { PeopledTenant, TestPortal } from '@reunion/testing/portal';

export interface Row {
  id: string;
  status: string;
  outcome: string | null;
  officeId: string | null;
  keptAt: string;
  transferId: string | null;
  containerId: string | null;
  byStaff: boolean;
  deleted: boolean;
  merged: boolean;
}

export function readRows(portal: TestPortal, tenant: PeopledTenant): Promise<Row[]> {
  return portal.sql<Row>(
    tenant,
    `select id, status, outcome, office_id as "officeId", kept_at as "keptAt",
      transfer_id as "transferId", container_id as "containerId", filed_by_staff as "byStaff",
      deleted_at is not null as deleted, merged_into_id is not null as merged
    from reports order by id`,
  );
}

export class Shelves {
  /** The stock of each office after the last step of each month. */
  readonly closing = new Map<string, Map<string | null, number>>();
  /** By month, office and outcome. */
  readonly departures = new Map<string, number>();
  held: Row[] = [];
  /** By id, the outcome with which each thing left an office's hands. */
  readonly #gone = new Map<string, string>();
  #before: Row[] = [];

  walkRound(month: string, rows: Row[]): void {
    const theirs = rows.filter(
      (row) =>
        !row.deleted &&
        !row.merged &&
        (row.byStaff || row.keptAt || (row.officeId ?? row.transferId ?? row.containerId)),
    );
    for (const { id, status, outcome, officeId, containerId } of theirs) {
      const before = this.#before.find((row) => row.id === id);
      const bag = theirs.find((row) => row.id === containerId);
      if (status === 'open' || bag?.status === 'open') this.#gone.delete(id);
      if (!outcome || outcome === before?.outcome || outcome === this.#gone.get(id)) continue;
      this.#gone.set(id, outcome);
      const key = `${month} ${officeId} ${outcome}`;
      this.departures.set(key, (this.departures.get(key) ?? 0) + 1);
    }

    this.#before = rows;
    this.held = theirs.filter(({ id, outcome }) => !outcome && !this.#gone.has(id));
    const stock = new Map<string | null, number>();
    for (const { officeId } of this.held) stock.set(officeId, (stock.get(officeId) ?? 0) + 1);
    this.closing.set(month, stock);
  }
}
