import { type Arrival, issue, type NewTransfer } from '@reunion/contracts';
import { invalidField } from '@reunion/contracts/server';
import { audit } from '../../model/audit.ts';
import { lockCases } from '../../model/locks.ts';
import { requireOpenOffice } from '../../model/office.entity.ts';
import { Report } from '../../model/report.entity.ts';
import { findContents, isInTransit, refuseAny } from '../../model/stock.ts';
import { findViewer } from '../../model/users.ts';
import { clock } from '../../platform/clock.ts';
import type { TenantContext } from '../../platform/context.ts';
import { Ledger } from '../../reports/custody/ledger.ts';
import { moveThing, spotAt } from '../../reports/custody/move-thing.ts';
import { Transfer } from '../stock/batch.entities.ts';
import type { NewBatch } from '../stock/batches.ts';
import { lockThings, withoutContents } from '../stock/things.ts';
import { findTransfer, readSteps } from './manifest.ts';

/** The office that has most of them. The others are the ones to name. */
function senderOf(things: Report[]): string | null {
  const countAt = ({ officeId }: Report): number =>
    things.filter((other) => other.officeId === officeId).length;
  return things.toSorted((a, b) => countAt(b) - countAt(a))[0]?.officeId ?? null;
}

export async function send(ctx: TenantContext, batch: NewBatch, input: NewTransfer): Promise<void> {
  const { reportIds, toOfficeId, carrier } = input;
  const scanned = await lockThings(ctx, reportIds);
  await requireOpenOffice(ctx, toOfficeId, 'toOfficeId');
  refuseAny(
    'not_in_stock',
    scanned.filter(({ inStock }) => !inStock),
  );
  refuseAny('in_transit', scanned.filter(isInTransit));
  const things = withoutContents(scanned);
  const fromOfficeId = senderOf(things);
  refuseAny(
    'mixed_offices',
    things.filter(({ officeId }) => officeId !== fromOfficeId),
  );
  if (fromOfficeId === toOfficeId) throw invalidField('toOfficeId', issue('already_there'));

  const ids = [...things, ...(await findContents(ctx, things))].map(({ id }) => id);
  const route = { fromOfficeId, toOfficeId, carrier, receivedAt: null, receiver: null };
  ctx.em.create(Transfer, { ...batch, ...route, count: ids.length });
  await ctx.em.flush();
  audit(ctx, 'transfer.sent', batch.id, [], ids);
  for (const thing of things) await moveThing(ctx, thing, { transferId: batch.id });
}

async function markMissing(ctx: TenantContext, transferId: string): Promise<void> {
  const steps = await readSteps(ctx, transferId);
  const outstanding = await ctx.em.find(Report, { transferId, inStock: true });
  const ledger = await Ledger.of(ctx, outstanding);
  for (const thing of outstanding.filter(({ id }) => steps.get(id) === 'sent'))
    ledger.add(thing, 'missing', { batchId: transferId });
  await ledger.write();
}

/** What has arrived before is left where it is by now, so a lost answer can be asked for again. */
export async function receive(ctx: TenantContext, id: string, input: Arrival): Promise<void> {
  await lockCases(ctx);
  const transfer = await findTransfer(ctx, id);
  const scanned = await lockThings(ctx, input.reportIds);
  const steps = await readSteps(ctx, id);
  refuseAny(
    'not_on_manifest',
    scanned.filter((thing) => !steps.has(thing.id)),
  );
  const awaited = scanned.filter((thing) => steps.get(thing.id) !== 'arrived');
  refuseAny(
    'not_in_stock',
    awaited.filter(({ inStock }) => !inStock),
  );
  // Another office has said since that it has them, or has sent them on. Shelving sets that right.
  refuseAny(
    'not_on_manifest',
    awaited.filter(({ transferId }) => transferId !== id),
  );

  const things = withoutContents(awaited);
  if (transfer.receivedAt && things.length === 0) return;
  if (things.length > 0) await requireOpenOffice(ctx, transfer.toOfficeId, 'reportIds');
  if (!transfer.receivedAt)
    Object.assign(transfer, { receivedAt: clock.now(), receiver: await findViewer(ctx) });
  audit(
    ctx,
    'transfer.received',
    id,
    [],
    things.map((thing) => thing.id),
  );
  for (const thing of things)
    await moveThing(ctx, thing, spotAt(thing, transfer.toOfficeId, input.shelf));
  await markMissing(ctx, id);
}
