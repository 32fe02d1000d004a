import type { FilterQuery } from '@mikro-orm/postgresql';
import type { NewFlag, Page, QueueQuery, Viewer } from '@reunion/contracts';
import { Problem } from '@reunion/contracts/server';
import { v7 as newId } from 'uuid';
import { addToTimeline } from '../../model/add-to-timeline.ts';
import { audit } from '../../model/audit.ts';
import { findEditableReport, findVisibleReport, WITH_REPORT } from '../../model/find-reports.ts';
import { isMerged } from '../../model/merged-reports.ts';
import { onDeskOf } from '../../model/office-desk.ts';
import type { Report } from '../../model/report.entity.ts';
import { listQueue } from '../../model/urgent-first.ts';
import { notifyStaff } from '../../notify/notify-staff.ts';
import { clock } from '../../platform/clock.ts';
import type { TenantContext } from '../../platform/context.ts';
import { sqlFilter } from '../../platform/db/text-filter.ts';
import { transition } from '../../reports/lifecycle/transition.ts';
import { Flag } from './flag.entity.ts';

export function openFlags(viewer: Viewer, office?: string): FilterQuery<Flag> {
  return { report: { deletedAt: null }, ...onDeskOf(viewer, office, 'report_id') };
}

/** No number of flags hides a report by itself, or anyone could take a missing child's down. */
export async function flagReport(ctx: TenantContext, id: string, flag: NewFlag): Promise<void> {
  const report = await findVisibleReport(ctx, id);
  // Staff were not told of one that an import raised.
  const byPeople = sqlFilter('id not in (select id from source_records where report_id = ?)', [id]);
  const isFirst = (await ctx.em.count(Flag, { report, ...byPeople })) === 0;

  ctx.em.create(Flag, { id: newId(), report, ...flag, createdAt: clock.now() });
  audit(ctx, 'flag.raised', report.id);
  addToTimeline(ctx, report, 'flagged', { text: flag.text });
  if (isFirst) await notifyStaff(ctx, { kind: 'report-flagged', report });
}

/** Another system has news that staff must judge. It waits on the desk, and like all of an import mails nobody. */
export async function flagAsOutdated(
  ctx: TenantContext,
  report: Report,
  note: Pick<Flag, 'id' | 'text'>,
): Promise<void> {
  // The note may be a newer version of one whose flag still waits.
  const waiting = await ctx.em.findOne(Flag, { id: note.id });
  if (waiting) waiting.text = note.text;
  else ctx.em.create(Flag, { ...note, report, reason: 'wrong', createdAt: clock.now() });
  audit(ctx, 'flag.raised', report.id);
}

export function listFlags(ctx: TenantContext, query: QueueQuery): Promise<Page<Flag>> {
  return listQueue(ctx, query, 'report_id', ({ where, ...window }) =>
    ctx.em.find(
      Flag,
      { $and: [where, openFlags(ctx.viewer, query.office)] },
      { ...window, ...WITH_REPORT },
    ),
  );
}

/** The caller holds `lockCases`. */
export async function closeFlag(
  ctx: TenantContext,
  id: string,
  { hideReport, hiddenReason }: { hideReport: boolean; hiddenReason?: string },
): Promise<void> {
  const flag = await ctx.em.findOne(Flag, { id });
  if (!flag) throw new Problem('not_found');

  const report = await findEditableReport(ctx, flag.report.id);
  // Or it would come back, unseen, when the report that it repeats is withdrawn.
  if (hideReport && isMerged(report)) await transition(ctx, report, { action: 'unmerge' });
  if (hideReport && !report.mergedIntoId) {
    // A report that is resolved keeps its outcome, and only leaves the public lists early.
    await transition(ctx, report, { action: report.outcome ? 'unlist' : 'hide', hiddenReason });
  }
  await ctx.em.nativeDelete(Flag, hideReport ? { report } : { id });
  audit(ctx, hideReport ? 'flag.upheld' : 'flag.dismissed', report.id);
}
