import type { Shelving } from '@reunion/contracts';
import { lockCases } from '../../model/locks.ts';
import { requireOpenOffice } from '../../model/office.entity.ts';
import type { Report } from '../../model/report.entity.ts';
import { findContents, findMissing, refuseAny } from '../../model/stock.ts';
import type { TenantContext } from '../../platform/context.ts';
import { Ledger } from '../../reports/custody/ledger.ts';
import { moveThing, spotAt } from '../../reports/custody/move-thing.ts';
import { canBeShelved, lockThings, withoutContents } from './things.ts';

/** What turns up on its own shelf has not moved, and would stay missing without a step. */
async function recordFinds(ctx: TenantContext, things: Report[]): Promise<void> {
  const all = [...things, ...(await findContents(ctx, things))];
  const missing = await findMissing(ctx, all);
  const found = all.filter(({ id }) => missing.has(id));
  const ledger = await Ledger.of(ctx, found);
  for (const thing of found) ledger.add(thing, 'shelved');
  await ledger.write();
}

/** Whoever has a thing in their hand is right, wherever the books had it. So this ends a transit too. */
export async function shelve(ctx: TenantContext, input: Shelving): Promise<Report[]> {
  const { reportIds, officeId, shelf } = input;
  await lockCases(ctx);
  await requireOpenOffice(ctx, officeId);
  const things = await lockThings(ctx, reportIds);
  refuseAny(
    'not_in_stock',
    things.filter((thing) => !canBeShelved(thing)),
  );

  const outermost = withoutContents(things);
  for (const thing of outermost) await moveThing(ctx, thing, spotAt(thing, officeId, shelf));
  await recordFinds(ctx, outermost);
  return things;
}
