import type {
  CustodyStep,
  LineState,
  ManifestView,
  Page,
  TransferQuery,
  TransferView,
} from '@reunion/contracts';
import { Problem } from '@reunion/contracts/server';
import type { Report } from '../../model/report.entity.ts';
import type { TenantContext } from '../../platform/context.ts';
import { mapPage, paginate } from '../../platform/db/paginate.ts';
import { arrayOf } from '../../platform/db/sql.ts';
import { sqlFilter } from '../../platform/db/text-filter.ts';
import { Transfer } from '../stock/batch.entities.ts';
import { nameOf, presentBatch } from '../stock/batches.ts';
import { findThings, presentThing } from '../stock/things.ts';

const WITH_CLERKS = { populate: ['actor', 'receiver'], strategy: 'select-in' } as const;

export async function findTransfer({ em }: TenantContext, id: string): Promise<Transfer> {
  const transfer = await em.findOne(Transfer, id, WITH_CLERKS);
  if (!transfer) throw new Problem('not_found');
  return transfer;
}

/** The latest step that each thing took in a transfer, by its id, in the order of sending. */
export async function readSteps(
  { em }: TenantContext,
  transferId: string,
): Promise<Map<string, CustodyStep>> {
  const rows = await em.execute<{ id: string; step: CustodyStep }[]>(
    `select report_id as id, step from custody_entries where batch_id = ?
    order by step <> 'sent', step <> 'missing', custody_entries.id`,
    [transferId],
  );
  return new Map(rows.map(({ id, step }) => [id, step]));
}

function presentTransfer(transfer: Transfer, outstanding: number): TransferView {
  const { fromOfficeId, toOfficeId, carrier, receivedAt, receiver } = transfer;
  return {
    ...presentBatch(transfer),
    fromOfficeId,
    toOfficeId,
    carrier,
    receivedAt: receivedAt?.toISOString() ?? null,
    receivedBy: nameOf(receiver),
    outstanding,
  };
}

function stateOf(transfer: Transfer, thing: Report, step?: CustodyStep): LineState {
  if (step === 'arrived') return 'arrived';
  if (step === 'recalled') return 'elsewhere';
  if (!thing.inStock) return 'closed';
  if (thing.transferId !== transfer.id) return 'elsewhere';
  return transfer.receivedAt ? 'missing' : 'in-transit';
}

export async function readManifest(ctx: TenantContext, id: string): Promise<ManifestView> {
  const transfer = await findTransfer(ctx, id);
  const steps = await readSteps(ctx, id);
  const lines = (await findThings(ctx, [...steps.keys()])).map((thing) => ({
    thing: presentThing(ctx, thing),
    state: stateOf(transfer, thing, steps.get(thing.id)),
  }));
  const outstanding = lines.filter(({ state }) => state === 'in-transit' || state === 'missing');
  return { ...presentTransfer(transfer, outstanding.length), lines };
}

export async function listTransfers(
  { em }: TenantContext,
  { office, to, open, ...query }: TransferQuery,
): Promise<Page<TransferView>> {
  const outstanding = 'from reports where transfer_id is not null and in_stock';
  const page = await paginate(query, ({ where, ...window }) => {
    const atEitherEnd = office ? { $or: [{ fromOfficeId: office }, { toOfficeId: office }] } : {};
    const isOpen = `id = any(array(select distinct transfer_id ${outstanding}))`;
    const wanted = open === undefined ? {} : sqlFilter(open ? isOpen : `not ${isOpen}`, []);
    return em.find(
      Transfer,
      { ...where, ...atEitherEnd, ...(to && { toOfficeId: to }), ...wanted },
      { ...window, ...WITH_CLERKS },
    );
  });
  const counts = await em.execute<{ id: string; count: number }[]>(
    `select transfer_id as id, count(*)::int ${outstanding} and transfer_id = any(?::uuid[]) group by 1`,
    [arrayOf(page.items.map(({ id }) => id))],
  );
  return mapPage(page, (transfer) =>
    presentTransfer(transfer, counts.find(({ id }) => id === transfer.id)?.count ?? 0),
  );
}
