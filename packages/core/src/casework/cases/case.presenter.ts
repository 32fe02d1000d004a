import type { CaseView, Colleague, Happening } from '@reunion/contracts';
import { User } from '../../model/account.entities.ts';
import { noteRead } from '../../model/hidden-details.ts';
import { PublicAlert } from '../../model/public-alert.entity.ts';
import { Report } from '../../model/report.entity.ts';
import { isActive } from '../../model/report.policy.ts';
import { presentReport } from '../../model/report.presenter.ts';
import { fullNameOf } from '../../model/users.ts';
import { type TenantContext, todayOf } from '../../platform/context.ts';
import { runSql } from '../../platform/db/run-sql.ts';
import { arrayOf, sql } from '../../platform/db/sql.ts';
import { CaseFile, EMPTY_FILE } from './case-file.entity.ts';
import { isUntaken } from './page-staff.ts';

const REACHED: Happening[] = [
  'call-reached',
  'told-in-person',
  'family-phoned',
  'family-met',
  'family-written',
];

async function findLastContacts(ctx: TenantContext, ids: string[]): Promise<Map<string, Date>> {
  const rows = await runSql<{ id: string; at: string }>(
    ctx,
    sql`select report_id as id, to_json(max(created_at)) as at from timeline_entries
    where report_id = any(${arrayOf(ids)}::uuid[]) and kind in (${REACHED}) group by report_id`,
  );
  return new Map(rows.map(({ id, at }) => [id, new Date(at)]));
}

/** Reads what all these reports need, and gives the presenter of each. */
export async function casePresenter(
  ctx: TenantContext,
  reports: Report[],
): Promise<(report: Report) => CaseView> {
  const { em } = ctx;
  const id = reports.map((report) => report.id);
  await em.flush();
  const files = await em.find(CaseFile, { id });
  const alerts = await em.find(PublicAlert, { report: id });
  const contacts = await findLastContacts(ctx, id);
  const people = await em.find(User, {
    id: [
      ...files.flatMap(({ ownerId }) => ownerId ?? []),
      ...reports.flatMap(({ restrictedTo }) => restrictedTo ?? []),
    ],
  });
  const colleagues = (ids: (string | null)[]): Colleague[] =>
    people
      .filter((user) => ids.includes(user.id))
      .map((user) => ({ id: user.id, name: fullNameOf(user) }));

  return (report) => {
    const file = files.find((one) => one.id === report.id) ?? EMPTY_FILE;
    const alert = alerts.find((one) => one.report.id === report.id);
    const { nextAction: text, nextActionOn: on } = file;
    if (text) noteRead(ctx, report, ['notes']);
    return {
      id: report.id,
      report: presentReport(ctx, report),
      version: file.version,
      owner: colleagues([file.ownerId])[0] ?? null,
      untaken: isUntaken(report, file),
      nextAction: on ? { text, on } : null,
      overdue: on !== null && on < todayOf(ctx) && isActive(report),
      lastContactAt: contacts.get(report.id)?.toISOString() ?? null,
      restrictedTo: report.restrictedTo && colleagues(report.restrictedTo),
      keptFromPartners: report.keptFromPartners,
      alert: alert ? { place: alert.place, raisedAt: alert.createdAt.toISOString() } : null,
    };
  };
}
