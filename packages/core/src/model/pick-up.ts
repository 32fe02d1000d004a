// What an owner is told of where their thing is. Pages, mails, texts and calls all read it from here.
import type { OfficeDetails, PickUp } from '@reunion/contracts';
import type { TenantContext } from '../platform/context.ts';
import type { Conversation } from './conversation.entity.ts';
import { findCounterpart } from './find-case.ts';
import { Handover } from './handover.entity.ts';
import { isMerged } from './merged-reports.ts';
import { Office } from './office.entity.ts';
import { mayStillCome } from './owners.ts';
import { Report } from './report.entity.ts';
import { isActive } from './report.policy.ts';

function detailsOf({ name, address, hours, phone }: Office): OfficeDetails {
  return { name, address, hours, phone };
}

async function whereIs({ em }: TenantContext, found: Report): Promise<PickUp | null> {
  if (!found.inStock || !isActive(found)) return null;
  if (found.transferId) return { state: 'moving' };
  if (!found.officeId) return null;
  return { state: 'ready', office: detailsOf(await em.findOneOrFail(Office, found.officeId)) };
}

function returnOf(handover: Handover | null): PickUp | null {
  if (!handover || handover.method === 'collection') return null;
  const { method, carrier, trackingNumber, receiverName } = handover;
  return method === 'courier'
    ? { state: 'sent', carrier, trackingNumber }
    : { state: 'with-proxy', receiverName };
}

export async function pickUpOfClaim(
  ctx: TenantContext,
  { id, state, report }: Conversation,
): Promise<PickUp | null> {
  if (state === 'approved') return whereIs(ctx, report);
  return state === 'collected' ? returnOf(await ctx.em.findOne(Handover, { claimId: id })) : null;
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

export async function pickUpOfLoss(ctx: TenantContext, report: Report): Promise<PickUp | null> {
  if (report.direction !== 'lost') return null;
  const keptId = isMerged(report) && report.mergedIntoId;
  const lost = keptId ? await ctx.em.findOneOrFail(Report, keptId) : report;
  if (!mayStillCome(lost)) return null;

  const handover = await findHandoverOf(ctx, lost);
  if (handover) return keptId ? null : returnOf(handover);
  const found = await findCounterpart(ctx, lost);
  return found && whereIs(ctx, found);
}
