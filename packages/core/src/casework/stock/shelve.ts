import type { Shelving } from '@reunion/contracts';
import { lockCases } from '../../model/locks.ts';
import { requireOpenOffice } from '../../model/office.entity.ts';
import type { Report } from '../../model/report.entity.ts';
import { refuseAny } from '../../model/stock.ts';
import type { TenantContext } from '../../platform/context.ts';
import { moveThing, spotAt } from '../../reports/custody/move-thing.ts';
import { canBeShelved, lockThings, withoutContents } from './things.ts';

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

  for (const thing of withoutContents(things))
    await moveThing(ctx, thing, spotAt(thing, officeId, shelf));
  return things;
}
