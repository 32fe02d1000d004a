import { type FieldIssues, issue } from '@reunion/contracts';
import type { ImportRecord, NoteRecord, ReportRecord } from '@reunion/plugin-sdk/server';
import { concernsChild } from '../../model/children.ts';
import { Report } from '../../model/report.entity.ts';
import { closedCondition } from '../../model/restriction.ts';
import { clock } from '../../platform/clock.ts';
import type { TenantContext } from '../../platform/context.ts';
import { runSql } from '../../platform/db/run-sql.ts';
import { sql } from '../../platform/db/sql.ts';
import {
  findSources,
  recordKey,
  type StoredSource,
} from '../../plugin-host/plugins/source-records.ts';
import { blankErased } from './blank-erased.ts';
import { checkDraft, type Draft } from './draft.ts';
import type { Plan } from './import-plan.ts';
import type { StagedRow } from './staged-rows.ts';
import type { Earlier, Verdict } from './verdict.ts';

interface Known {
  sources: Map<string, StoredSource>;
  /** The portal's own reports that the records name. */
  own: Pick<Report, 'id' | 'deletedAt'>[];
  /** The restricted cases that the importer is not named on. */
  closed: Pick<Report, 'id'>[];
  earlier: Earlier;
}

function rejected(row: StagedRow, column: string, value: string, packed: string): Verdict {
  return {
    row,
    outcome: 'rejected',
    issues: [{ column, value: value.slice(0, 80), issue: packed }],
  };
}

/** Another system's rules are not ours, so a detail that does not fit costs only itself. */
function draftOf(ctx: TenantContext, plan: Plan, record: ReportRecord): Draft | FieldIssues {
  const given = { properties: { ...record.properties }, contact: { ...record.contact } };
  const kind = { category: plan.job.category, direction: record.direction ?? plan.job.direction };
  const audience = record.staffOnly ? 'staff' : undefined;
  for (;;) {
    const issues: FieldIssues = new Map();
    const contact = Object.keys(given.contact).length > 0 ? given.contact : undefined;
    const content = { ...given, contact, occurredOn: record.occurredOn, comment: record.comment };
    const draft = checkDraft(ctx, plan, kind, { ...content, audience }, issues);
    // Someone may ask after a child whom the file as a whole says to be found.
    const mayBeFoundChild =
      draft && plan.job.direction === 'found' && concernsChild(draft, plan.today);
    if (draft) return mayBeFoundChild ? { ...draft, audience: 'staff' } : draft;

    const unfit = [...issues.keys()].flatMap((field) => {
      const [part, key = ''] = field.split('.');
      const values = part === 'properties' || part === 'contact' ? given[part] : {};
      return key in values ? [{ values, key }] : [];
    });
    if (unfit.length === 0) return issues;
    for (const { values, key } of unfit) Reflect.deleteProperty(values, key);
  }
}

function lastChangeOf(
  { sources, earlier }: Known,
  kind: StoredSource['kind'],
  id: string,
): string | undefined {
  return earlier.records.get(recordKey(kind, id)) ?? sources.get(recordKey(kind, id))?.changedAt;
}

function judgeReport(
  ctx: TenantContext,
  plan: Plan,
  known: Known,
  row: StagedRow,
  record: ReportRecord,
): Verdict {
  const own = known.own.find(({ id }) => id === record.reportId);
  const hasExpired = record.expiresAt !== undefined && new Date(record.expiresAt) <= clock.now();
  const source = known.sources.get(recordKey('report', record.id));
  const isBack = source?.isWithdrawn && !hasExpired && record.changedAt > source.changedAt;
  if (own?.deletedAt ?? (source?.isDeleted && !isBack)) {
    return hasExpired
      ? { row, outcome: 'known' }
      : rejected(row, '', record.id, issue('about_deleted'));
  }
  const before = lastChangeOf(known, 'report', record.id);
  // Times are in seconds, so a record may be withdrawn at the very time of its last change.
  const isStale = before && (hasExpired ? before > record.changedAt : before >= record.changedAt);
  if (own || isStale) return { row, outcome: 'known' };

  if (hasExpired && !before) return rejected(row, '', record.id, issue('source_expired'));
  // The notice that a record has expired is empty, and needs no checking.
  if (hasExpired) return { row, outcome: 'updated', record };

  const draft = draftOf(ctx, plan, record);
  if (!(draft instanceof Map)) return { row, draft, record, outcome: before ? 'updated' : 'added' };
  const issues = [...draft].map(([column, packed]) => ({
    column,
    value: record.id,
    issue: packed,
  }));
  return { row, outcome: 'rejected', issues };
}

function judgeNote(known: Known, row: StagedRow, record: NoteRecord): Verdict {
  const { id, reportId } = record.about;
  const own = known.own.find((report) => report.id === reportId);
  const key = recordKey('report', id);
  const isBack = known.earlier.records.has(key);
  if (own?.deletedAt ?? (known.sources.get(key)?.isDeleted && !isBack)) {
    return rejected(row, '', id, issue('about_deleted'));
  }
  if (!own && !lastChangeOf(known, 'report', id))
    return rejected(row, '', id, issue('about_unknown'));
  if (own && record.reportId === own.id) return { row, outcome: 'known' };
  const before = lastChangeOf(known, 'note', record.id);
  return before && before >= record.changedAt
    ? { row, outcome: 'known' }
    : { row, outcome: 'notes', record };
}

function reportIdOf({ own, sources }: Known, record: ReportRecord | NoteRecord): string | null {
  const { id, reportId } = record.kind === 'note' ? record.about : record;
  const source = sources.get(recordKey('report', id));
  return own.find((report) => report.id === reportId)?.id ?? source?.reportId ?? null;
}

function judgeRecord(
  ctx: TenantContext,
  plan: Plan,
  known: Known,
  row: StagedRow,
  record: ReportRecord | NoteRecord,
): Verdict {
  const verdict =
    record.kind === 'note'
      ? judgeNote(known, row, record)
      : judgeReport(ctx, plan, known, row, record);
  const reportId = reportIdOf(known, record);
  if (verdict.outcome === 'known') return { ...verdict, row: { ...row, knownAs: reportId } };
  if (known.closed.some(({ id }) => id === reportId))
    return rejected(row, '', record.id, issue('about_not_yours'));
  if ('record' in verdict)
    known.earlier.records.set(recordKey(record.kind, record.id), record.changedAt);
  return verdict;
}

export function recordsIn(rows: StagedRow[]): ImportRecord[] {
  return rows.flatMap(({ content }) => ('cells' in content ? [] : [content]));
}

/** The ids in the other system that these records have or name. */
function sourceIdsOf(records: ImportRecord[]): string[] {
  return records.flatMap((record) => {
    if (record.kind === 'refused') return [];
    return record.kind === 'note' ? [record.id, record.about.id] : [record.id];
  });
}

export async function judgeRecords(
  ctx: TenantContext,
  plan: Plan,
  staged: StagedRow[],
  earlier: Earlier,
): Promise<Verdict[]> {
  const rows = await blankErased(ctx, plan.job, staged);
  const records = recordsIn(rows);
  const ownIds = records.flatMap((record) => {
    if (record.kind === 'refused') return [];
    return (record.kind === 'note' ? record.about : record).reportId ?? [];
  });
  const known: Known = {
    sources: await findSources(ctx, plan.job.format ?? '', sourceIdsOf(records)),
    own: await ctx.em.find(Report, {
      id: ownIds,
      category: { subject: plan.job.category.subject },
    }),
    closed: await runSql(ctx, sql`select id from reports where ${closedCondition(ctx.viewer)}`),
    earlier,
  };

  return rows
    .map((row) => ({ ...row, knownAs: null }))
    .flatMap((row) =>
      recordsIn([row]).map((record) =>
        record.kind === 'refused'
          ? rejected(row, record.field, record.original[record.field] ?? '', record.issue)
          : judgeRecord(ctx, plan, known, row, record),
      ),
    );
}
