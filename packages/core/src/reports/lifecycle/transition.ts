import { endedWell, isFoundThing, type NotificationKind } from '@reunion/contracts';
import { addToTimeline } from '../../model/add-to-timeline.ts';
import { findCounterpart } from '../../model/find-case.ts';
import { REPORT_PARTS } from '../../model/find-reports.ts';
import { LIFECYCLE } from '../../model/lifecycle.ts';
import { lockCases } from '../../model/locks.ts';
import { isMerged } from '../../model/merged-reports.ts';
import { Report } from '../../model/report.entity.ts';
import { isActive } from '../../model/report.policy.ts';
import { findContents } from '../../model/stock.ts';
import { dropPromises } from '../../notify/call-queue.ts';
import type { TenantContext } from '../../platform/context.ts';
import { type Change, type FollowUp, outcomeOf } from './change.ts';
import { awaitTelling, correctDeath } from './deaths.ts';
import { duplicatesAfter, moveDuplicates } from './duplicates.ts';
import { endCase, endsAlong } from './end-case.ts';
import { refusalOf } from './guards.ts';
import { recordChange, recordDecision } from './record-change.ts';
import { type Standing, standingAfter } from './standing.ts';
import { tellReporter } from './tell-reporter.ts';

/** News that is true of one outcome only. */
const ON_OUTCOME: NotificationKind[] = [
  'person-located',
  'claim-sent',
  'claim-with-proxy',
  'match-sent',
  'match-with-proxy',
];

const RECORDED = ['status', 'outcome', 'hiddenReason', 'mergedIntoId'] as const;

async function record(
  ctx: TenantContext,
  report: Report,
  before: Standing,
  change: Change,
): Promise<boolean> {
  const { action, kept, edited = [] } = change;
  const fields = RECORDED.filter((field) => before[field] !== report[field]);

  if (action === 'merge' && kept) {
    addToTimeline(ctx, report, 'merged', { other: kept });
    addToTimeline(ctx, kept, 'took-in-duplicate', { other: report });
    // Its case may now be a child's.
    recordDecision(kept);
  }
  if (action === 'unmerge') addToTimeline(ctx, report, 'unmerged');

  if (action === 'delete') await recordChange(ctx, 'report.deleted', report);
  else if (action === 'restore') await recordChange(ctx, 'report.restored', report);
  else if (fields.length + edited.length > 0) {
    const resolves = report.status === 'resolved' && before.status !== 'resolved';
    await recordChange(ctx, resolves ? 'report.resolved' : 'report.updated', report, [
      ...edited,
      ...fields,
    ]);
  } else if (before.closedByStaff !== report.closedByStaff || action === 'unlist') report.version++;

  return (
    fields.length > 0 ||
    before.deletedAt !== report.deletedAt ||
    ['erase', 'unlist'].includes(action)
  );
}

/** What is inside a thing closes with it, and comes back with it. */
async function contentsAfter(
  ctx: TenantContext,
  report: Report,
  { action }: Change,
): Promise<FollowUp[]> {
  if (!isFoundThing(report) || !['resolve', 'reopen', 'renew'].includes(action)) return [];
  const { outcome } = report;
  return (await findContents(ctx, [report])).flatMap((inside): FollowUp[] => {
    if (outcome) return [{ report: inside, change: { action: 'resolve', outcome } }];
    if (inside.inStock) return [];
    // What staff had hidden, or not yet seen, must not come to light on its way back to the shelf.
    const { needsReview } = inside;
    const steps = inside.closedByStaff ? (['reopen', 'hide'] as const) : (['reopen'] as const);
    return steps.map((step) => ({ report: inside, change: { action: step, needsReview } }));
  });
}

async function followUpsOf(
  ctx: TenantContext,
  report: Report,
  change: Change,
  wasActive: boolean,
): Promise<FollowUp[]> {
  if (report.mergedIntoId) {
    const kept = await ctx.em.findOneOrFail(Report, report.mergedIntoId, {
      populate: REPORT_PARTS,
    });
    // It was deleted when its case ended or reopened, and so did not follow then.
    const isStranded =
      change.action === 'restore' && (isActive(kept) ? !isMerged(report) : isMerged(report));
    return isStranded ? [{ report, change: { action: 'unmerge' } }] : [];
  }

  const other = await findCounterpart(ctx, report);
  // The guard has judged the whole case.
  const alike = {
    action: 'resolve',
    outcome: outcomeOf(report, change),
    handedOver: true,
    told: true,
  } as const;
  return [
    ...(other && endsAlong(ctx, report, other, change) ? [{ report: other, change: alike }] : []),
    ...(change.action === 'restore' && !isActive(report)
      ? []
      : await duplicatesAfter(ctx, report, change, wasActive)),
    ...(await contentsAfter(ctx, report, change)),
  ];
}

/**
 * The one way in which a report's status changes: by the table in `model/lifecycle.ts`, with all
 * that follows for its claims, its match, its duplicates and their people. The caller holds `lockCases`.
 */
export async function transition(
  ctx: TenantContext,
  report: Report,
  change: Change,
): Promise<void> {
  const refusal = await refusalOf(ctx, report, change);
  if (refusal) throw refusal;

  const { action, edited = [] } = change;
  const isDeath = action === 'resolve' && outcomeOf(report, change) === 'deceased';
  if (isDeath && !change.told && (await awaitTelling(ctx, report))) {
    if (edited.length > 0) await recordChange(ctx, 'report.updated', report, edited);
    return;
  }
  const [before, wasActive] = [{ ...report }, isActive(report)];
  Object.assign(report, await standingAfter(ctx, report, change));
  if (!(await record(ctx, report, before, change))) return;
  ctx.consequences?.reports.push({
    report,
    erased: action === 'erase',
    wasMerged: before.mergedIntoId !== null,
  });

  if (before.outcome !== report.outcome) await dropPromises(ctx, report, ON_OUTCOME);
  const isAlive = isActive(report) || isMerged(report) || endedWell(report);
  if (before.outcome === 'deceased' && isAlive) await correctDeath(ctx, report);
  if (before.status === 'expired' && isActive(report))
    await dropPromises(ctx, report, ['report-expired']);
  const cancelsHandover = LIFECYCLE[action].endsCase
    ? await endCase(ctx, report, change, wasActive)
    : false;
  await tellReporter(ctx, report, action, { wasActive, cancelsHandover });
  if (before.mergedIntoId !== report.mergedIntoId) {
    await moveDuplicates(ctx, report, before.mergedIntoId);
  }

  for (const next of await followUpsOf(ctx, report, change, wasActive)) {
    // An earlier one may have taken this duplicate with it.
    const hasMoved =
      next.report !== report && ![null, report.id].includes(next.report.mergedIntoId);
    if (!hasMoved) await transition(ctx, next.report, { ...next.change, by: 'system' });
  }
}

/** Closes each case of a death whose calls have all been made, or have gone with their reports. */
export async function closeToldDeaths(ctx: TenantContext): Promise<void> {
  const waiting = { deathUntold: true, mergedIntoId: null, deletedAt: null };
  if ((await ctx.em.count(Report, waiting)) === 0) return;
  await lockCases(ctx);
  for (const report of await ctx.em.find(Report, waiting, { populate: REPORT_PARTS })) {
    // Closing one report of a pair closes the other.
    if (report.deathUntold)
      await transition(ctx, report, { action: 'resolve', outcome: 'deceased', by: 'system' });
  }
}
