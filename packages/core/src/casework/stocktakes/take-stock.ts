import { MAX_BATCH, MAX_STOCKTAKE, type NewStocktake } from '@reunion/contracts';
import { Problem } from '@reunion/contracts/server';
import { audit } from '../../model/audit.ts';
import { requireOpenOffice } from '../../model/office.entity.ts';
import type { Report } from '../../model/report.entity.ts';
import { findContents, sameShelf } from '../../model/stock.ts';
import { clock } from '../../platform/clock.ts';
import type { TenantContext } from '../../platform/context.ts';
import { Ledger, readEnds } from '../../reports/custody/ledger.ts';
import { moveThing, spotAt } from '../../reports/custody/move-thing.ts';
import { Stocktake } from '../stock/batch.entities.ts';
import type { NewBatch } from '../stock/batches.ts';
import { canBeShelved, findThings, lockThings } from '../stock/things.ts';

/** These leave a thing where it was, so two people can count at once. */
const COUNTING = new Set(['counted', 'not-found']);

function idsOf(things: { id: string }[]): string[] {
  return things.map(({ id }) => id);
}

/** Without what is inside another, which nobody has to take out to count. */
async function findExpectedIds(
  { em }: TenantContext,
  { officeId, shelf }: NewStocktake,
): Promise<string[]> {
  const held = await em.execute<{ id: string; shelf: string }[]>(
    `select id, kept_at as shelf from reports
    where in_stock and office_id = ? and transfer_id is null and container_id is null order by id`,
    [officeId],
  );
  const expected = held.filter((one) => !shelf || sameShelf(one.shelf, shelf));
  if (expected.length > MAX_STOCKTAKE)
    throw new Problem('too_many_to_count', { max: MAX_STOCKTAKE });
  return idsOf(expected);
}

async function withoutMovedSince(
  ctx: TenantContext,
  things: Report[],
  began: Date,
): Promise<Report[]> {
  const ends = await readEnds(ctx, things);
  return things.filter(({ id }) => {
    const last = ends.get(id)?.last;
    return !last || last.createdAt <= began || COUNTING.has(last.step);
  });
}

export async function takeStock(
  ctx: TenantContext,
  batch: NewBatch,
  input: NewStocktake,
): Promise<void> {
  const { officeId, shelf, reportIds } = input;
  const began = clock.ago(input.seconds * 1000);
  await requireOpenOffice(ctx, officeId);
  const scanned = await lockThings(ctx, reportIds);
  const [expected, scannedIds] = [new Set(await findExpectedIds(ctx, input)), new Set(reportIds)];

  const unseen = [...expected].filter((id) => !scannedIds.has(id));
  const notFound = await withoutMovedSince(ctx, await findThings(ctx, unseen), began);
  const unexpected = await withoutMovedSince(
    ctx,
    scanned.filter(({ id }) => !expected.has(id)),
    began,
  );
  const strays = unexpected.filter((thing) => !canBeShelved(thing));
  const misplaced = unexpected.filter((thing) => canBeShelved(thing) && !thing.containerId);
  if (misplaced.length > MAX_BATCH)
    throw new Problem('too_many_misplaced', { count: misplaced.length, max: MAX_BATCH });

  for (const thing of misplaced)
    await moveThing(ctx, thing, spotAt(thing, officeId, shelf || undefined));
  const counted = [...scanned.filter(({ id }) => expected.has(id)), ...misplaced];
  const lists = [
    ['counted', [...counted, ...(await findContents(ctx, counted))]],
    ['not-found', [...notFound, ...(await findContents(ctx, notFound))]],
  ] as const;
  for (const [step, things] of lists) {
    const ledger = await Ledger.of(ctx, [...things]);
    for (const thing of things) ledger.add(thing, step, { batchId: batch.id });
    await ledger.write();
  }

  audit(ctx, 'stocktake.made', batch.id, [], idsOf([...notFound, ...misplaced, ...strays]));
  ctx.em.create(Stocktake, {
    ...batch,
    count: scanned.length,
    officeId,
    shelf,
    notFoundIds: idsOf(notFound),
    misplacedIds: idsOf(misplaced),
    strayIds: idsOf(strays),
  });
}
