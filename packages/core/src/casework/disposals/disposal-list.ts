import type { DisposalListView, DisposalView } from '@reunion/contracts';
import { Problem } from '@reunion/contracts/server';
import type { TenantContext } from '../../platform/context.ts';
import { CustodyEntry } from '../../reports/custody/custody-entry.entity.ts';
import { readEnds } from '../../reports/custody/ledger.ts';
import { Disposal } from '../stock/batch.entities.ts';
import { presentBatch } from '../stock/batches.ts';
import { findThings, presentThing } from '../stock/things.ts';

export function presentDisposal(disposal: Disposal): DisposalView {
  const { officeId, destination, recipient, earlyReason } = disposal;
  return { ...presentBatch(disposal), officeId, destination, recipient, earlyReason };
}

export async function readDisposalList(ctx: TenantContext, id: string): Promise<DisposalListView> {
  const disposal = await ctx.em.findOne(Disposal, id, { populate: ['actor'] });
  if (!disposal) throw new Problem('not_found');

  const entries = await ctx.em.find(CustodyEntry, { batchId: id }, { orderBy: { id: 'asc' } });
  const offices = new Map(entries.map(({ reportId, officeId }) => [reportId, officeId]));
  const things = await findThings(ctx, [...offices.keys()]);
  const ends = await readEnds(ctx, things);
  const lines = things.map((thing) => ({
    thing: presentThing(ctx, thing),
    officeId: offices.get(thing.id) ?? null,
    undone: ends.get(thing.id)?.last.batchId !== id,
  }));
  return { ...presentDisposal(disposal), lines };
}
