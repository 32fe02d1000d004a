import type { FilterQuery } from '@mikro-orm/postgresql';
import { Handover } from '../../model/handover.entity.ts';
import type { TenantContext } from '../../platform/context.ts';

/** The record of who received a thing stays. What leads on to its owner, or to their door, goes. */
export async function forgetReturns(
  { em }: TenantContext,
  theirs: FilterQuery<Handover>,
): Promise<void> {
  // The handovers of a bag and of what was in it have the same details.
  const ids = (await em.find(Handover, theirs)).map(({ id, alongWithId }) => alongWithId ?? id);
  await em.nativeUpdate(
    Handover,
    { $or: [{ id: ids }, { alongWithId: ids }] },
    {
      onBehalfOf: '',
      authorityCheck: '',
      trackingNumber: '',
    },
  );
}
