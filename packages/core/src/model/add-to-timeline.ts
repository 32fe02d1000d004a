import type { Happening, ReportStatus } from '@reunion/contracts';
import type { ReportEvent } from '@reunion/plugin-sdk/server';
import { v7 as newId } from 'uuid';
import { clock } from '../platform/clock.ts';
import type { TenantContext } from '../platform/context.ts';
import { prepareInsert, type Write } from '../platform/db/insert-rows.ts';
import type { Report } from './report.entity.ts';
import { isCustodyField } from './stock.ts';
import { TimelineEntry } from './timeline-entry.entity.ts';

const OF_EVENT: Partial<Record<ReportEvent, Happening>> = {
  'report.created': 'posted',
  'report.deleted': 'deleted',
  'report.restored': 'restored',
};

const OF_STATUS: Record<ReportStatus, Happening> = {
  pending: 'pending',
  open: 'opened',
  resolved: 'resolved',
  hidden: 'hidden',
  expired: 'expired',
};

const STANDING = new Set(['status', 'outcome', 'hiddenReason']);
/** Only staff set these, and its reporter is not shown that they did. */
const OF_THE_DESK = new Set(['urgent', 'restricted', 'condition', 'facility']);

type Details = Partial<Pick<TimelineEntry, 'outcome' | 'text' | 'other'>>;
type Line = Details & { kind: Happening };
type Changed = Pick<Report, 'keptAt' | 'officeId' | 'status' | 'outcome' | 'hiddenReason'>;

function entryOf({ viewer }: TenantContext, line: Line) {
  const { kind, outcome = null, text = '', other = null } = line;
  return { id: newId(), kind, outcome, text, other, actor: viewer.userId, createdAt: clock.now() };
}

export function addToTimeline(
  ctx: TenantContext,
  report: Report,
  kind: Happening,
  details: Details = {},
): TimelineEntry {
  return ctx.em.create(TimelineEntry, { ...entryOf(ctx, { kind, ...details }), report });
}

function linesOf(event: ReportEvent, report: Changed, fields: string[]): Line[] {
  // A merge writes its own line, which names the other report.
  if (fields.includes('mergedIntoId')) return [];

  const whole = OF_EVENT[event];
  const lines: Line[] = whole ? [{ kind: whole }] : [];
  if (
    fields.some(
      (field) => !STANDING.has(field) && !OF_THE_DESK.has(field) && !isCustodyField(field),
    )
  )
    lines.push({ kind: 'edited' });
  // Without a shelf it is still at its office, and its record of custody says so.
  const saysWhere = report.keptAt !== '' || (!whole && !report.officeId);
  if (saysWhere && (whole === 'posted' || fields.includes('keptAt'))) {
    lines.push({ kind: 'stored', text: report.keptAt });
  }
  if (fields.some((field) => STANDING.has(field))) {
    const { status, outcome, hiddenReason: text } = report;
    lines.push({ kind: OF_STATUS[status], outcome, text });
  }
  return lines;
}

export function addChangeToTimeline(
  ctx: TenantContext,
  event: ReportEvent,
  report: Report,
  fields: string[],
): void {
  for (const { kind, ...details } of linesOf(event, report, fields))
    addToTimeline(ctx, report, kind, details);
}

/** The lines of `report.created`, for many reports at once. */
export function prepareTimelines(
  ctx: TenantContext,
  reports: (Changed & Pick<Report, 'id'>)[],
): Promise<Write> {
  const entries = reports.flatMap((report) =>
    linesOf('report.created', report, []).map((line) => ({
      report: report.id,
      ...entryOf(ctx, line),
    })),
  );
  return prepareInsert(ctx.em, TimelineEntry, entries);
}
