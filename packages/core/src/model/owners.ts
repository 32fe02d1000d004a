// Who waits for a found thing.
import { endedWell } from '@reunion/contracts';
import type { TenantContext } from '../platform/context.ts';
import type { Conversation } from './conversation.entity.ts';
import { findApprovedClaim, findCounterpart } from './find-case.ts';
import { Handover } from './handover.entity.ts';
import type { Report } from './report.entity.ts';
import { isActive, isWalkIn } from './report.policy.ts';

/** Where there are both, they are one person's. */
export interface Owner {
  claim: Conversation | null;
  lost: Report | null;
}

/** A family may close their report as soon as they hear, and before they come. */
export function mayStillCome(lost: Report): boolean {
  return isActive(lost) || endedWell(lost);
}

/** The handover that closed a loss, unless that has been opened again since. */
export async function findHandoverOf(
  { em }: TenantContext,
  { reference, resolvedAt, outcome }: Report,
): Promise<Handover | null> {
  if (outcome !== 'returned' || !resolvedAt) return null;
  const since = { lostReference: reference, createdAt: { $gte: resolvedAt } };
  return em.findOne(Handover, since, { orderBy: { id: 'desc' } });
}

export async function findOwner(ctx: TenantContext, found: Report): Promise<Owner> {
  const claim = await findApprovedClaim(ctx, found);
  const lost = found.direction === 'found' ? await findCounterpart(ctx, found) : null;
  // A find that is reopened keeps its match with the loss that its handover closed.
  const waits =
    lost && mayStillCome(lost) && !(isActive(found) && (await findHandoverOf(ctx, lost)));
  return { claim, lost: waits ? lost : null };
}

/** An account can give anyone as its report's contact, so that counts only where there is no account. */
function marksOf({ claim, lost }: Partial<Owner>): string[] {
  const { email, phone, otherPhone } = lost?.contact ?? {};
  return [
    claim?.senderId,
    claim?.sender.email,
    claim?.sender.phone,
    ...(lost && isWalkIn(lost) ? [email, phone, otherPhone] : [lost?.reporterId]),
  ].flatMap((mark) => mark || []);
}

/** By their account, address or number. A name proves nothing. */
export function isSameOwner(one: Partial<Owner>, other: Partial<Owner>): boolean {
  const marks = marksOf(one);
  return marksOf(other).some((mark) => marks.includes(mark));
}
