import type { ReceiptView } from '@reunion/contracts';
import { findDuplicatesOf } from '../../model/find-case.ts';
import { REPORT_PARTS } from '../../model/find-reports.ts';
import { Report } from '../../model/report.entity.ts';
import { isStaff } from '../../model/report.policy.ts';
import { mentionOf } from '../../model/report.presenter.ts';
import { fullNameOf } from '../../model/users.ts';
import type { TenantContext } from '../../platform/context.ts';
import { Handover } from './handover.entity.ts';

/** Newest first. They stay on record when a report is reopened. Staff also find them from the loss. */
export function findHandovers({ em, viewer }: TenantContext, report: Report): Promise<Handover[]> {
  const where = isStaff(viewer)
    ? { $or: [{ report }, { lostReference: report.reference, report: { deletedAt: null } }] }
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
    ? await ctx.em.find(Report, { reference: lostReference }, { populate: REPORT_PARTS })
    : [];
  const others = [...lost, ...(await findDuplicatesOf(ctx, report))];
  return others.map((other) => mentionOf(ctx, other).title).find(Boolean) ?? '';
}

export async function presentReceipt(ctx: TenantContext, handover: Handover): Promise<ReceiptView> {
  const { id, report, receiverName, againstCode, identityCheck, guardianCheck, actor } = handover;
  return {
    id,
    reference: report.reference,
    title: await titleOf(ctx, handover),
    subject: report.category.subject,
    lostReference: handover.lostReference,
    receiverName,
    againstCode,
    identityCheck,
    guardianCheck,
    handedOverBy: actor ? fullNameOf(actor) : '',
    createdAt: handover.createdAt.toISOString(),
  };
}
