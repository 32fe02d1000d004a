import { findCounterpart, findDuplicatesOf } from '../../model/find-case.ts';
import { REPORT_PARTS } from '../../model/find-reports.ts';
import { Report } from '../../model/report.entity.ts';
import { isActive, isReporter, isStaff } from '../../model/report.policy.ts';
import { dropPromises } from '../../notify/call-queue.ts';
import { notifyReporter } from '../../notify/notify.ts';
import type { TenantContext } from '../../platform/context.ts';
import type { Change, FollowUp } from './change.ts';
import { recordChange } from './record-change.ts';

/** The reports that a duplicate was merged into, from its own merge up to the one that stays. */
function ancestorsOf(duplicate: Report, among: Report[]): string[] {
  const parentId = duplicate.beforeMerge?.intoId;
  const parent = among.find(({ id }) => id === parentId);
  const others = among.filter((one) => one !== parent);
  return parentId ? [parentId, ...(parent ? ancestorsOf(parent, others) : [])] : [];
}

/** Whoever joins a loss that has a confirmed match hears of it, and whoever leaves one hears that it is not theirs. */
async function tellOfMatch(
  ctx: TenantContext,
  moved: Report[],
  keptId: string,
  joins: boolean,
): Promise<void> {
  const kept = await ctx.em.findOneOrFail(Report, keptId);
  const found = kept.direction === 'lost' ? await findCounterpart(ctx, kept) : null;
  if (!found || found.condition === 'deceased' || (joins && !isActive(found))) return;

  for (const report of moved) {
    await dropPromises(ctx, report, ['match-confirmed']);
    await notifyReporter(
      ctx,
      joins
        ? { kind: 'match-confirmed', report, other: found }
        : { kind: 'match-withdrawn', report },
    );
  }
}

/**
 * Merges stay one deep, so that the news of a case reaches every duplicate. So those under a report
 * move with it when it is merged, and return to it when it is unmerged.
 */
export async function moveDuplicates(
  ctx: TenantContext,
  report: Report,
  formerKeptId: string | null,
): Promise<void> {
  const where = { mergedIntoId: formerKeptId ?? report.id, id: { $ne: report.id } };
  const duplicates = await ctx.em.find(Report, where, {
    populate: REPORT_PARTS,
    strategy: 'select-in',
  });
  const moved = [report];
  for (const duplicate of duplicates) {
    if (formerKeptId && !ancestorsOf(duplicate, duplicates).includes(report.id)) continue;
    duplicate.mergedIntoId = report.mergedIntoId ?? report.id;
    if (duplicate.deletedAt) continue;
    await recordChange(ctx, 'report.updated', duplicate, ['mergedIntoId']);
    moved.push(duplicate);
  }

  const keptId = formerKeptId ?? report.mergedIntoId;
  if (keptId) await tellOfMatch(ctx, moved, keptId, formerKeptId === null);
}

/**
 * A duplicate ends with its case only on the word of staff, or of its own reporter. Otherwise it
 * comes back, or one reporter could end another's search.
 */
function fateOf(
  { viewer }: TenantContext,
  kept: Report,
  duplicate: Report,
  { action }: Change,
  wasActive: boolean,
): Change | undefined {
  const follow =
    duplicate.outcome === kept.outcome ? undefined : ({ action: 'follow', kept } as const);
  if (isActive(kept)) return follow;

  // Whoever closed their own report does not want its twin back, whatever becomes of it later.
  const sameReporter =
    !duplicate.filedByStaff &&
    duplicate.reporterId !== null &&
    duplicate.reporterId === kept.reporterId;
  const isOwn = sameReporter && (isReporter(viewer, kept) || !wasActive);
  if (action === 'resolve') {
    const endsIt = isOwn || (isStaff(viewer) && kept.outcome !== 'withdrawn');
    if (endsIt) return follow;
    return duplicate.outcome && !isStaff(viewer) ? undefined : { action: 'unmerge' };
  }
  if (duplicate.outcome || isOwn) return undefined;
  // Whatever made staff hide a report may hold for its duplicate too.
  return { action: 'unmerge', needsReview: action === 'hide' && isStaff(viewer) };
}

/** What a change to a report means for its duplicates. Those that others were merged into come first. */
export async function duplicatesAfter(
  ctx: TenantContext,
  kept: Report,
  change: Change,
  wasActive: boolean,
): Promise<FollowUp[]> {
  const duplicates = await findDuplicatesOf(ctx, kept);
  const depthOf = (duplicate: Report): number => ancestorsOf(duplicate, duplicates).length;
  return duplicates
    .toSorted((a, b) => depthOf(a) - depthOf(b))
    .flatMap((report) => {
      const fate = fateOf(ctx, kept, report, change, wasActive);
      return fate ? [{ report, change: fate }] : [];
    });
}
