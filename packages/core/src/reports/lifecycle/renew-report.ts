import { Problem } from '@reunion/contracts/server';
import { validate as isId } from 'uuid';
import { audit } from '../../model/audit.ts';
import { lockOwnReport, lockReport } from '../../model/find-reports.ts';
import { type Actor, actorOf, mayTake } from '../../model/lifecycle.ts';
import { lockCases } from '../../model/locks.ts';
import { isRenewalToken } from '../../model/report-tokens.ts';
import { Report } from '../../model/report.entity.ts';
import { isActive } from '../../model/report.policy.ts';
import { dropPromises } from '../../notify/call-queue.ts';
import type { TenantContext } from '../../platform/context.ts';
import { renewed } from './standing.ts';
import { transition } from './transition.ts';

/** It never undoes a decision: what staff closed, or have yet to review, stays so. */
async function renew(ctx: TenantContext, report: Report, by: Actor | undefined): Promise<Report> {
  if (isActive(report)) Object.assign(report, renewed(), { version: report.version + 1 });
  else if (mayTake(by, 'renew', report)) await transition(ctx, report, { action: 'renew', by });
  else throw new Problem('report_closed');

  await dropPromises(ctx, report, ['report-expiring']);
  audit(ctx, 'report.renewed', report.id);
  return report;
}

export async function renewReport(ctx: TenantContext, id: string): Promise<Report> {
  await lockCases(ctx);
  const report = await lockOwnReport(ctx, id);
  return renew(ctx, report, actorOf(ctx.viewer, report));
}

export async function renewByToken(ctx: TenantContext, token: string): Promise<Report> {
  const [id = ''] = token.split('.');
  const report =
    isId(id) &&
    (await ctx.em.findOne(Report, { id, deletedAt: null }, { disableIdentityMap: true }));
  if (!report || !isRenewalToken(ctx, report, token)) throw new Problem('link_invalid');
  await lockCases(ctx);
  return renew(ctx, await lockReport(ctx, { id, deletedAt: null }), 'former-reporter');
}
