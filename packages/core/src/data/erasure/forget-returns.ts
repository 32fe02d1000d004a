import type { FilterQuery } from '@mikro-orm/postgresql';
import { Handover } from '../../model/handover.entity.ts';
import type { TenantContext } from '../../platform/context.ts';

/** The record of who received a thing stays. What leads on to its owner, or to their door, goes. */
export async function forgetReturns(
  { em }: TenantContext,
  theirs: FilterQuery<Handover>,
): Promise<void> {
  await em.nativeUpdate(Handover, theirs, {
    onBehalfOf: '',
    authorityCheck: '',
    trackingNumber: '',
  });
}
