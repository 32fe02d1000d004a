import { isDeepStrictEqual } from 'node:util';
import { type CaseChanges, type NextAction } from '@reunion/contracts';
import { Problem } from '@reunion/contracts/server';
import { addToTimeline } from '../../model/add-to-timeline.ts';
import { audit, auditDetails } from '../../model/audit.ts';
import { findCase } from '../../model/find-case.ts';
import { findEditableReport, REPORT_PARTS } from '../../model/find-reports.ts';
import { lockCases } from '../../model/locks.ts';
import { findPartnerPair } from '../../model/partners.ts';
import type { ReportChange } from '../../model/reactions.ts';
import { Report } from '../../model/report.entity.ts';
import { findUser, fullNameOf } from '../../model/users.ts';
import type { TenantContext } from '../../platform/context.ts';
import { tellPartnersOf } from '../partners/follow-partner.job.ts';
import { matchWithPartners } from '../partners/match-partners.job.ts';
import { CaseFile, openFile } from './case-file.entity.ts';
import { setOwner } from './case-owners.ts';
import { isUntaken } from './page-staff.ts';
import { restrictCase } from './restrict-case.ts';

function setNextAction(
  ctx: TenantContext,
  report: Report,
  file: CaseFile,
  next: NextAction | null,
): void {
  const { text = '', on = null } = next ?? {};
  if (text === file.nextAction && on === file.nextActionOn) return;
  addToTimeline(ctx, report, next ? 'next-action-set' : 'next-action-done', {
    text: text || file.nextAction,
  });
  Object.assign(file, { nextAction: text, nextActionOn: on });
  audit(ctx, 'case.updated', report.id, ['nextAction']);
}

function keepFromPartners(ctx: TenantContext, report: Report, kept: boolean): boolean {
  if (kept === report.keptFromPartners) return false;
  report.keptFromPartners = kept;
  auditDetails(ctx, 'case.updated', report.id, [{ name: 'keptFromPartners', value: kept }]);
  return true;
}

async function lockCase(
  ctx: TenantContext,
  id: string,
): Promise<{ report: Report; file: CaseFile }> {
  await lockCases(ctx);
  const report = await findEditableReport(ctx, id);
  if (report.mergedIntoId) throw new Problem('report_merged');
  return { report, file: await openFile(ctx, report) };
}

export async function changeCase(
  ctx: TenantContext,
  id: string,
  { ownerId, nextAction, restrictedTo, keptFromPartners }: CaseChanges,
  seen?: number,
): Promise<Report> {
  const { report, file } = await lockCase(ctx, id);
  if (seen !== undefined && seen !== file.version)
    throw new Problem('changed_meanwhile', { reportId: id, version: file.version });
  if (keptFromPartners && (await findPartnerPair(ctx, report))) throw new Problem('already_paired');
  const before = { ...file };

  const isRestricted =
    restrictedTo !== undefined && (await restrictCase(ctx, report, restrictedTo));
  const isKept = keptFromPartners !== undefined && keepFromPartners(ctx, report, keptFromPartners);
  if (ownerId !== undefined) await setOwner(ctx, report, file, ownerId);
  if (nextAction !== undefined) setNextAction(ctx, report, file, nextAction);
  if (isRestricted || isKept) {
    const reportIds = (await findCase(ctx, report)).map((each) => each.id);
    await tellPartnersOf(ctx, reportIds);
    await matchWithPartners(ctx, { reportIds, inBulk: false });
  }
  if (isRestricted || isKept || !isDeepStrictEqual(before, { ...file })) file.version++;
  return report;
}

/** Of two who answer one alert, the second learns who was first. */
export async function takeCase(ctx: TenantContext, id: string): Promise<Report> {
  const { report, file } = await lockCase(ctx, id);
  const { userId } = ctx.viewer;
  if (file.ownerId && file.ownerId !== userId && !isUntaken(report, file))
    throw new Problem('already_taken', { name: fullNameOf(await findUser(ctx, file.ownerId)) });
  return changeCase(ctx, id, { ownerId: userId });
}

/** The report that stays takes on what staff had decided about its duplicate. */
export async function inheritFromDuplicate(
  ctx: TenantContext,
  { report, fields }: ReportChange,
): Promise<void> {
  if (!fields.includes('mergedIntoId') || !report.mergedIntoId) return;
  const { em } = ctx;
  const kept = await em.findOneOrFail(Report, report.mergedIntoId, { populate: REPORT_PARTS });
  const from = await em.findOne(CaseFile, { id: report.id });
  if (report.keptFromPartners && keepFromPartners(ctx, kept, true))
    await tellPartnersOf(ctx, [kept.id]);
  if (!from) return;

  const file = await openFile(ctx, kept);
  const { ownerId, taken, pages, pagedAt, nextAction, nextActionOn } = from;
  if (!file.ownerId) Object.assign(file, { ownerId, taken });
  if (!file.nextActionOn) Object.assign(file, { nextAction, nextActionOn });
  if (report.urgent && !kept.urgent) {
    kept.urgent = true;
    Object.assign(file, { taken, pages, pagedAt });
    addToTimeline(ctx, kept, 'marked-urgent');
  }
  file.version++;
}
