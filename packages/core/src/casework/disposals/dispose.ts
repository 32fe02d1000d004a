import type { NewDisposal } from '@reunion/contracts';
import { audit } from '../../model/audit.ts';
import {
  dueOnOf,
  findContents,
  findMissing,
  findSpokenFor,
  isInTransit,
  refuseAny,
} from '../../model/stock.ts';
import { type TenantContext, todayOf } from '../../platform/context.ts';
import { arrayOf } from '../../platform/db/sql.ts';
import { fileUnder } from '../../reports/custody/ledger.ts';
import { transition } from '../../reports/lifecycle/transition.ts';
import { Disposal } from '../stock/batch.entities.ts';
import type { NewBatch } from '../stock/batches.ts';
import { lockThings, withoutContents } from '../stock/things.ts';

export async function dispose(
  ctx: TenantContext,
  batch: NewBatch,
  { reportIds, destination, recipient, earlyReason }: NewDisposal,
): Promise<void> {
  const chosen = await lockThings(ctx, reportIds);
  refuseAny(
    'not_in_stock',
    chosen.filter(({ inStock }) => !inStock),
  );
  refuseAny('in_transit', chosen.filter(isInTransit));
  const things = withoutContents(chosen);
  const spokenFor = await findSpokenFor(ctx, things);
  refuseAny(
    'spoken_for',
    things.filter(({ id }) => spokenFor.has(id)),
  );
  const missing = await findMissing(ctx, things);
  refuseAny(
    'not_seen',
    things.filter(({ id }) => missing.has(id)),
  );
  const all = [...things, ...(await findContents(ctx, things))];
  const today = todayOf(ctx);
  const early = all.filter((thing) => (dueOnOf(thing) ?? today) > today);
  if (!earlyReason) refuseAny('not_due', early);

  const [officeId = null, ...otherOffices] = new Set(things.map((thing) => thing.officeId));
  ctx.em.create(Disposal, {
    ...batch,
    count: all.length,
    officeId: otherOffices.length > 0 ? null : officeId,
    destination,
    recipient,
    earlyReason: early.length > 0 ? earlyReason : '',
  });
  const ids = all.map(({ id }) => id);
  audit(ctx, 'disposal.made', batch.id, [], ids);
  for (const thing of things)
    await transition(ctx, thing, { action: 'resolve', outcome: 'disposed' });
  await fileUnder(ctx, batch.id, all);
}

/** The recipient of what went back to its finder is a person, and is erased with it. */
export async function forgetFinders({ em }: TenantContext, reportIds: string[]): Promise<void> {
  await em.execute(
    `update disposals set recipient = '' where destination = 'finder'
      and id in (select batch_id from custody_entries where report_id = any(?::uuid[]))`,
    [arrayOf(reportIds)],
  );
}
