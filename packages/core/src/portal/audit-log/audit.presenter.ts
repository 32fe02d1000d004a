import type { AuditedAccount, AuditedReport, AuditEntryView } from '@reunion/contracts';
import { User } from '../../model/account.entities.ts';
import { findLabels } from '../../model/audit-labels.ts';
import type { AuditEntry } from '../../model/audit.ts';
import { Category } from '../../model/category.entity.ts';
import { Report } from '../../model/report.entity.ts';
import { fullNameOf, loginOf } from '../../model/users.ts';
import type { TenantContext } from '../../platform/context.ts';

const REPORTS_NAMED = 3;

function byId<Row extends { id: string }>(rows: Row[]): Map<string, Row> {
  return new Map(rows.map((row) => [row.id, row]));
}

/** A report is named by its reference alone, so reading the log shows no hidden detail. */
async function findReports(
  { em }: TenantContext,
  ids: string[],
): Promise<(id: string) => AuditedReport> {
  const fields = ['reference', 'deletedAt'] as const;
  const reports = byId(await em.find(Report, { id: ids }, { fields }));
  return (id) => {
    const report = reports.get(id);
    return { id, reference: report?.reference ?? null, deleted: report?.deletedAt !== null };
  };
}

export async function presentReportsOf(
  ctx: TenantContext,
  { reportIds }: AuditEntry,
): Promise<AuditedReport[]> {
  return reportIds.map(await findReports(ctx, reportIds));
}

export async function presentEntries(
  ctx: TenantContext,
  entries: AuditEntry[],
): Promise<AuditEntryView[]> {
  const subjects = entries.flatMap(({ subjectId }) => subjectId ?? []);
  const actors = entries.flatMap(({ actorId }) => actorId ?? []);
  const named = entries.flatMap(({ reportIds }) => reportIds.slice(0, REPORTS_NAMED));
  const users = byId(await ctx.em.find(User, { id: [...actors, ...subjects] }));
  const categories = byId(await ctx.em.find(Category, { id: subjects }));
  const keys = entries.flatMap(({ apiKeyId }) => apiKeyId ?? []);
  const labels = await findLabels(ctx, [...subjects, ...keys]);
  const reportOf = await findReports(ctx, [...subjects, ...named]);

  function accountOf(id: string): AuditedAccount {
    const user = users.get(id);
    return {
      id,
      name: user ? fullNameOf(user) || loginOf(user) : null,
      email: user?.email ?? null,
    };
  }

  return entries.map(({ id, action, kind, actorId, apiKeyId, subjectId, fields, ...entry }) => {
    // What is gone can still be told by its action.
    const isAccount = subjectId && (users.has(subjectId) || action.startsWith('user.'));
    const isReport = subjectId && (reportOf(subjectId).reference || action.startsWith('report.'));
    const category = subjectId && categories.get(subjectId);
    const reportIds = isReport ? [subjectId, ...entry.reportIds] : entry.reportIds;
    return {
      id,
      action,
      kind,
      actor: actorId ? accountOf(actorId) : null,
      apiKeyId,
      apiKeyName: labels.get(apiKeyId ?? '') ?? null,
      subjectId,
      subjectLabel: labels.get(subjectId ?? '') ?? null,
      account: isAccount ? accountOf(subjectId) : null,
      category: category ? { key: category.key } : null,
      reports: reportIds.slice(0, REPORTS_NAMED).map(reportOf),
      reportCount: reportIds.length,
      fields,
      details: entry.details,
      createdAt: entry.createdAt.toISOString(),
    };
  });
}
