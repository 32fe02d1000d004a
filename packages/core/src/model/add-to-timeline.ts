import type { Happening, ReportStatus } from '@reunion/contracts';
import type { ReportEvent } from '@reunion/plugin-sdk/server';
import { v7 as newId } from 'uuid';
import { clock } from '../platform/clock.ts';
import type { TenantContext } from '../platform/context.ts';
import type { Report } from './report.entity.ts';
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

const NOT_CONTENT = new Set(['status', 'outcome', 'keptAt', 'hiddenReason']);

export function addToTimeline(
  ctx: TenantContext,
  report: Report,
  kind: Happening,
  details: Partial<Pick<TimelineEntry, 'outcome' | 'text' | 'other'>> = {},
): TimelineEntry {
  return ctx.em.create(TimelineEntry, {
    id: newId(),
    report,
    kind,
    outcome: null,
    text: '',
    other: null,
    ...details,
    actor: ctx.viewer.userId,
    createdAt: clock.now(),
  });
}

export function addChangeToTimeline(
  ctx: TenantContext,
  event: ReportEvent,
  report: Report,
  fields: string[],
): void {
  // A merge writes its own line, which names the other report.
  if (fields.includes('mergedIntoId')) return;

  const whole = OF_EVENT[event];
  if (whole) addToTimeline(ctx, report, whole);
  if (fields.some((field) => !NOT_CONTENT.has(field))) addToTimeline(ctx, report, 'edited');
  if (whole === 'posted' ? report.keptAt : fields.includes('keptAt')) {
    addToTimeline(ctx, report, 'stored', { text: report.keptAt });
  }
  if (fields.some((field) => ['status', 'outcome', 'hiddenReason'].includes(field))) {
    const { status, outcome, hiddenReason: text } = report;
    addToTimeline(ctx, report, OF_STATUS[status], { outcome, text });
  }
}
