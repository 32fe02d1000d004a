import type { ReceiptView } from '@reunion/contracts';
import { findDuplicatesOf } from '../../model/find-case.ts';
import { REPORT_PARTS } from '../../model/find-reports.ts';
import { Handover } from '../../model/handover.entity.ts';
import { Office } from '../../model/office.entity.ts';
import { visibleTo } from '../../model/report-visibility.ts';
import { Report } from '../../model/report.entity.ts';
import { isStaff } from '../../model/report.policy.ts';
import { mentionOf } from '../../model/report.presenter.ts';
import { openTo } from '../../model/restriction.ts';
import { fullNameOf } from '../../model/users.ts';
import type { TenantContext } from '../../platform/context.ts';

/** Newest first. They stay on record when a report is reopened. Staff also find them from the loss. */
export function findHandovers({ em, viewer }: TenantContext, report: Report): Promise<Handover[]> {
  const where = isStaff(viewer)
    ? { $or: [{ report }, { lostReference: report.reference, report: visibleTo(viewer) }] }
    : { report, actor: viewer.userId };
  return em.find(Handover, where, {
    populate: ['actor', 'report.category', 'report.photos'],
    strategy: 'select-in',
    orderBy: { id: 'desc' },
  });
}

/** A found child may have given no name, which a duplicate or the family's report has until it is erased. */
async function titleOf(ctx: TenantContext, { report, lostReference }: Handover): Promise<string> {
  const { title } = mentionOf(ctx, report);
  if (title || !isStaff(ctx.viewer)) return title;

  const lost = lostReference
    ? await ctx.em.find(
        Report,
        { reference: lostReference, ...openTo(ctx.viewer) },
        { populate: REPORT_PARTS },
      )
    : [];
  const others = [...lost, ...(await findDuplicatesOf(ctx, report))];
  return others.map((other) => mentionOf(ctx, other).title).find(Boolean) ?? '';
}

async function findAlongWith(
  { em }: TenantContext,
  { id, alongWithId }: Handover,
): Promise<Report[]> {
  const first = alongWithId ?? id;
  const handovers = await em.find(
    Handover,
    { $or: [{ id: first }, { alongWithId: first }], report: { deletedAt: null } },
    { populate: ['report.category'], strategy: 'select-in', orderBy: { id: 'asc' } },
  );
  return handovers.filter((other) => other.id !== id).map(({ report }) => report);
}

export async function presentReceipt(ctx: TenantContext, handover: Handover): Promise<ReceiptView> {
  const { id, report, receiverName, againstCode, identityCheck, guardianCheck, actor } = handover;
  const { method, onBehalfOf, authorityCheck, carrier, trackingNumber, officeId } = handover;
  const office = officeId ? await ctx.em.findOneOrFail(Office, officeId) : null;
  return {
    id,
    reference: report.reference,
    title: await titleOf(ctx, handover),
    subject: report.category.subject,
    lostReference: handover.lostReference,
    method,
    receiverName,
    onBehalfOf,
    authorityCheck,
    carrier,
    trackingNumber,
    office: office && { name: office.name, address: office.address },
    alongWith: (await findAlongWith(ctx, handover)).map((other) => mentionOf(ctx, other)),
    againstCode,
    identityCheck,
    guardianCheck,
    handedOverBy: actor ? fullNameOf(actor) : '',
    createdAt: handover.createdAt.toISOString(),
  };
}
