import { Problem } from '@reunion/contracts/server';
import { validate as isId } from 'uuid';
import { audit } from '../../model/audit.ts';
import { lockReport } from '../../model/find-reports.ts';
import { lockCases } from '../../model/locks.ts';
import { isRenewalToken } from '../../model/report-tokens.ts';
import { Report } from '../../model/report.entity.ts';
import { canEditReport, isActive, isStaff, visibleTo } from '../../model/report.policy.ts';
import { clock } from '../../platform/clock.ts';
import type { TenantContext } from '../../platform/context.ts';
import { recordChange } from './record-change.ts';

/** It never undoes a decision: what staff closed, or have yet to review, stays so. */
async function renew(ctx: TenantContext, report: Report): Promise<Report> {
  const reopens = report.status === 'expired' && (!report.closedByStaff || isStaff(ctx.viewer));
  if (!isActive(report) && !reopens) throw new Problem('report_closed');

  Object.assign(report, { renewedAt: clock.now(), remindedAt: null });
  audit(ctx, 'report.renewed', report.id);
  if (reopens) {
    Object.assign(report, {
      status: report.needsReview ? 'pending' : 'open',
      closedByStaff: false,
    });
    await recordChange(ctx, 'report.updated', report, ['status']);
  }
  return report;
}

export async function renewReport(ctx: TenantContext, id: string): Promise<Report> {
  await lockCases(ctx);
  const report = await lockReport(ctx, { $and: [visibleTo(ctx.viewer), { id }] });
  if (!canEditReport(ctx.viewer, report)) throw new Problem('forbidden');
  return renew(ctx, report);
}

export async function renewByToken(ctx: TenantContext, token: string): Promise<Report> {
  const [id = ''] = token.split('.');
  const report =
    isId(id) &&
    (await ctx.em.findOne(Report, { id, deletedAt: null }, { disableIdentityMap: true }));
  if (!report || !isRenewalToken(ctx, report, token)) throw new Problem('link_invalid');
  await lockCases(ctx);
  return renew(ctx, await lockReport(ctx, { id, deletedAt: null }));
}
