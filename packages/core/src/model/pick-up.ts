// What an owner is told of where their thing is. Pages, mails, texts and calls all read it from here.
import type { OfficeDetails, PickUp } from '@reunion/contracts';
import type { TenantContext } from '../platform/context.ts';
import type { Conversation } from './conversation.entity.ts';
import { findCounterpart } from './find-case.ts';
import { Handover } from './handover.entity.ts';
import { isMerged } from './merged-reports.ts';
import { Office } from './office.entity.ts';
import { findHandoverOf, mayStillCome } from './owners.ts';
import { Report } from './report.entity.ts';
import { isActive } from './report.policy.ts';
import { findMissing } from './stock.ts';

function detailsOf({ name, address, hours, phone }: Office): OfficeDetails {
  return { name, address, hours, phone };
}

async function whereIs(ctx: TenantContext, found: Report): Promise<PickUp | null> {
  if (!found.inStock || !isActive(found)) return null;
  if ((await findMissing(ctx, [found])).size > 0) return { state: 'missing' };
  if (found.transferId) return { state: 'moving' };
  // A report that is reopened comes back on the books of its office, which may have closed since.
  const office = found.officeId && (await ctx.em.findOneOrFail(Office, found.officeId));
  return office && !office.closed ? { state: 'ready', office: detailsOf(office) } : null;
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
