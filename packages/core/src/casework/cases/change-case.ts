import { isDeepStrictEqual } from 'node:util';
import { type CaseChanges, issue, type NextAction } from '@reunion/contracts';
import { invalidField, Problem } from '@reunion/contracts/server';
import { User } from '../../model/account.entities.ts';
import { addToTimeline } from '../../model/add-to-timeline.ts';
import { audit, auditDetails } from '../../model/audit.ts';
import { findCase, findConfirmedMatch } from '../../model/find-case.ts';
import { findEditableReport, REPORT_PARTS } from '../../model/find-reports.ts';
import { lockCases } from '../../model/locks.ts';
import { findPartnerPair } from '../../model/partners.ts';
import type { ReportChange } from '../../model/reactions.ts';
import { Report } from '../../model/report.entity.ts';
import { findUser, fullNameOf, ON_STAFF } from '../../model/users.ts';
import { dropPromises } from '../../notify/call-queue.ts';
import { notifyColleague } from '../../notify/notify-staff.ts';
import type { TenantContext } from '../../platform/context.ts';
import { runSql } from '../../platform/db/run-sql.ts';
import { sql } from '../../platform/db/sql.ts';
import { recordChange } from '../../reports/lifecycle/record-change.ts';
import { tellPartnersOf } from '../partners/follow-partner.job.ts';
import { matchWithPartners } from '../partners/match-partners.job.ts';
import { CaseFile, openFile } from './case-file.entity.ts';
import { isUntaken } from './page-staff.ts';

async function findColleague({ em }: TenantContext, id: string, field: string): Promise<User> {
  const user = await em.findOne(User, { ...ON_STAFF, id });
  if (!user) throw invalidField(field, issue('not_staff'));
  return user;
}

async function setOwner(
  ctx: TenantContext,
  report: Report,
  file: CaseFile,
  id: string | null,
): Promise<void> {
  const owner = id ? await findColleague(ctx, id, 'ownerId') : null;
  if (id && report.restrictedTo?.includes(id) === false)
    throw invalidField('ownerId', issue('not_named'));
  const takes = id === ctx.viewer.userId;
  if (id === file.ownerId && (file.taken || !takes)) return;

  Object.assign(file, { ownerId: id, taken: takes });
  auditDetails(ctx, takes ? 'case.taken' : 'case.assigned', report.id, [
    { name: 'ownerId', value: id },
  ]);
  addToTimeline(ctx, report, takes ? 'taken' : owner ? 'assigned' : 'unassigned');
  if (takes) await dropPromises(ctx, report, ['case-urgent']);
  else if (owner) await notifyColleague(ctx, owner, { kind: 'case-assigned', report });
}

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

/** Also those that are deleted, since they can be restored. */
async function findWholeCase(ctx: TenantContext, report: Report): Promise<Report[]> {
  const match = await findConfirmedMatch(ctx, report);
  const kept = match ? [match.lost, match.found] : [report];
  const mergedIntoId = kept.map(({ id }) => id);
  return [...kept, ...(await ctx.em.find(Report, { mergedIntoId }, { populate: REPORT_PARTS }))];
}

/** Lifting it leaves the reports for staff, until they choose a wider audience. */
async function restrict(
  ctx: TenantContext,
  report: Report,
  asked: string[] | null,
): Promise<boolean> {
  const restrictedTo = asked && [...new Set(asked)].toSorted();
  if (isDeepStrictEqual(restrictedTo, report.restrictedTo?.toSorted() ?? null)) return false;
  if (report.category.subject !== 'person')
    throw invalidField('restrictedTo', issue('people_only'));
  if (restrictedTo?.every((id) => id !== ctx.viewer.userId))
    throw invalidField('restrictedTo', issue('name_yourself'));
  for (const id of restrictedTo ?? []) await findColleague(ctx, id, 'restrictedTo');

  for (const each of await findWholeCase(ctx, report)) {
    const leavesView = restrictedTo !== null && each.audience !== 'staff';
    if (leavesView && each.deathUntold) throw new Problem('death_untold');
    const isToggled = (restrictedTo === null) !== (each.restrictedTo === null);
    Object.assign(each, { restrictedTo }, leavesView && { audience: 'staff' });
    auditDetails(ctx, 'case.restricted', each.id, [{ name: 'restrictedTo', value: restrictedTo }]);
    addToTimeline(ctx, each, restrictedTo ? 'restricted' : 'unrestricted');
    if (isToggled && !each.deletedAt && !each.deathUntold)
      await recordChange(
        ctx,
        'report.updated',
        each,
        leavesView ? ['audience', 'restricted'] : ['restricted'],
      );
    const file = await openFile(ctx, each);
    if (file.ownerId && restrictedTo?.includes(file.ownerId) === false)
      await setOwner(ctx, each, file, null);
  }
  return true;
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

  const isRestricted = restrictedTo !== undefined && (await restrict(ctx, report, restrictedTo));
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

/** Their cases go back to the desk. A restricted one that would have nobody left goes to the admins. */
export async function releaseCases(ctx: TenantContext, user: User): Promise<void> {
  await lockCases(ctx);
  user.onCall = false;
  await ctx.em.execute(
    'update case_files set owner_id = null, taken = false, version = version + 1 where owner_id = ?',
    [user.id],
  );
  const changed = await runSql<{ id: string; named: string[] }>(
    ctx,
    sql`update reports set restricted_to = coalesce(nullif(array_remove(restricted_to, ${user.id}), '{}'),
      array(select id from users where role = 'admin' and disabled_at is null and id <> ${user.id} order by id))
    where restricted_to is not null and ${user.id} = any(restricted_to) returning id, to_json(restricted_to) as named`,
  );
  for (const { id, named } of changed)
    auditDetails(ctx, 'case.restricted', id, [{ name: 'restrictedTo', value: named }]);
}
