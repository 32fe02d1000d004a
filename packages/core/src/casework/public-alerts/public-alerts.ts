import {
  type Page,
  type PageQuery,
  type PublicAlertView,
  publicPlaceDepth,
} from '@reunion/contracts';
import { Problem } from '@reunion/contracts/server';
import { v7 as newId } from 'uuid';
import { addToTimeline } from '../../model/add-to-timeline.ts';
import { audit } from '../../model/audit.ts';
import { amongReports, findEditableReport, WITH_REPORT } from '../../model/find-reports.ts';
import { lockCases } from '../../model/locks.ts';
import { PublicAlert } from '../../model/public-alert.entity.ts';
import type { ReportChange } from '../../model/reactions.ts';
import { publishedTo, visibleTo } from '../../model/report-visibility.ts';
import { Report } from '../../model/report.entity.ts';
import { isActive, isMissingPerson } from '../../model/report.policy.ts';
import { presentReport } from '../../model/report.presenter.ts';
import { dropPromises } from '../../notify/call-queue.ts';
import { Notification } from '../../notify/notification.entity.ts';
import { UnsentMail } from '../../notify/unsent-mail.entity.ts';
import { clock } from '../../platform/clock.ts';
import {
  type TenantContext,
  type TenantScope,
  transaction,
  VISITOR,
} from '../../platform/context.ts';
import { mapPage, paginate } from '../../platform/db/paginate.ts';
import { enqueue } from '../../platform/jobs/outbox.ts';
import { TextMessage } from '../../texting/text-message.entity.ts';
import { withoutEmptyEnd } from './alert-areas.ts';
import { tellSubscribersJob } from './tell-subscribers.job.ts';

export async function raiseAlert(
  ctx: TenantContext,
  id: string,
  asked?: string[],
): Promise<PublicAlert> {
  await lockCases(ctx);
  const report = await findEditableReport(ctx, id);
  if (!isMissingPerson(report)) throw new Problem('not_a_missing_person');
  if (!isActive(report)) throw new Problem('report_closed');
  if (report.deathUntold) throw new Problem('death_untold');
  if (publishedTo(report) !== 'public') throw new Problem('alert_needs_public');
  if (await ctx.em.count(PublicAlert, { report })) throw new Problem('alert_raised');

  const district = report.place.slice(0, publicPlaceDepth(ctx.tenant.settings));
  const place = withoutEmptyEnd(asked ?? district);
  const alert = ctx.em.create(PublicAlert, { id: newId(), report, place, createdAt: clock.now() });
  await dropPromises(ctx, report, ['public-alert-ended']);
  audit(ctx, 'public-alert.raised', report.id);
  addToTimeline(ctx, report, 'alert-raised');
  enqueue(ctx, tellSubscribersJob, { reportId: id, alertId: alert.id, ended: false });
  return alert;
}

async function end(ctx: TenantContext, report: Report, alert: PublicAlert): Promise<void> {
  ctx.em.remove(alert);
  await dropPromises(ctx, report, ['public-alert']);
  audit(ctx, 'public-alert.ended', report.id);
  addToTimeline(ctx, report, 'alert-ended');
  enqueue(ctx, tellSubscribersJob, { reportId: report.id, alertId: alert.id, ended: true });
}

export async function endAlert(ctx: TenantContext, id: string): Promise<void> {
  await lockCases(ctx);
  const report = await findEditableReport(ctx, id);
  const alert = await ctx.em.findOne(PublicAlert, { report });
  if (alert && report.deathUntold) throw new Problem('death_untold');
  if (alert) await end(ctx, report, alert);
}

/** The search goes on under the report that stays, so nobody is told that it has ended. */
async function passOn(ctx: TenantContext, alert: PublicAlert, keptId: string): Promise<void> {
  const { em } = ctx;
  const { report } = alert;
  const kept = await em.findOneOrFail(Report, keptId);
  if (await em.count(PublicAlert, { report: kept })) em.remove(alert);
  else alert.report = kept;
  const told = { report, kind: 'public-alert' } as const;
  await em.nativeUpdate(Notification, told, { report: kept });
  await em.nativeUpdate(UnsentMail, told, { report: kept });
  await em.nativeUpdate(TextMessage, told, { report: kept });
}

/** An alert ends with its case. While an edit awaits review it is only out of view. */
export async function followCaseWithAlert(
  ctx: TenantContext,
  { event, report }: ReportChange,
): Promise<void> {
  const stands = isActive(report) && report.audience === 'public';
  if (event === 'report.created' || !isMissingPerson(report) || stands) return;
  const alert = await ctx.em.findOne(PublicAlert, { report });
  if (!alert) return;
  await (report.mergedIntoId ? passOn(ctx, alert, report.mergedIntoId) : end(ctx, report, alert));
}

/** Every visitor asks, so a portal without an alert answers with one statement. */
export async function listPublicAlerts(
  scope: TenantScope,
  query: PageQuery,
): Promise<Page<PublicAlertView>> {
  const [any] = await scope.platform.db.lookUp(
    scope.tenant.id,
    'select from public_alerts limit 1',
    [],
  );
  if (!any) return { items: [], nextCursor: null };
  const page = await paginate(query, ({ where, ...window }) =>
    transaction(scope, (ctx) =>
      ctx.em.find(
        PublicAlert,
        { ...where, report: amongReports(ctx, visibleTo(VISITOR)) },
        { ...window, ...WITH_REPORT },
      ),
    ),
  );
  return mapPage(page, (alert) => presentPublicAlert(scope, alert));
}

export function presentPublicAlert(scope: TenantScope, alert: PublicAlert): PublicAlertView {
  const { id, report, place, createdAt } = alert;
  const visiting = { ...scope, viewer: VISITOR, reads: undefined };
  return { id, report: presentReport(visiting, report), place, raisedAt: createdAt.toISOString() };
}
