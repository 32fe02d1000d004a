import type { Outcome } from '@reunion/contracts';
import { concernsChild } from '../../model/children.ts';
import { findCase } from '../../model/find-case.ts';
import { Report } from '../../model/report.entity.ts';
import { isStaff } from '../../model/report.policy.ts';
import { clock, DAY } from '../../platform/clock.ts';
import { isSystem, type TenantContext, todayOf } from '../../platform/context.ts';
import { type Change, outcomeOf } from './change.ts';

const LISTED_AFTER_RESOLVING_MS = 14 * DAY;

export type Standing = Pick<
  Report,
  | 'status'
  | 'outcome'
  | 'resolvedAt'
  | 'listedUntil'
  | 'closedByStaff'
  | 'hiddenReason'
  | 'deathUntold'
  | 'needsReview'
  | 'mergedIntoId'
  | 'beforeMerge'
  | 'deletedAt'
  | 'deletedByStaff'
  | 'renewedAt'
  | 'remindedAt'
>;

const UNRESOLVED = {
  outcome: null,
  resolvedAt: null,
  listedUntil: null,
  hiddenReason: '',
} as const;

/** Starts its time until it expires anew. */
export function renewed(): Pick<Standing, 'renewedAt' | 'remindedAt'> {
  return { renewedAt: clock.now(), remindedAt: null };
}

function opened(needsReview: boolean): Partial<Standing> {
  const status = needsReview ? 'pending' : 'open';
  return { ...UNRESOLVED, ...renewed(), status, needsReview, closedByStaff: false };
}

async function resolved(
  ctx: TenantContext,
  report: Report,
  outcome: Outcome,
): Promise<Partial<Standing>> {
  const isStaffsWord = ['declines-contact', 'deceased', 'transferred'].includes(outcome);
  const isDiscreet =
    isStaffsWord || (await findCase(ctx, report)).some((one) => concernsChild(one, todayOf(ctx)));
  // Resolving must not bring to light a report that was not in view.
  const inView = report.status === 'open' && !report.needsReview;
  const listedUntil = inView ? clock.in(LISTED_AFTER_RESOLVING_MS) : report.listedUntil;
  return {
    status: 'resolved',
    outcome,
    hiddenReason: '',
    resolvedAt: report.resolvedAt ?? clock.now(),
    listedUntil: isDiscreet ? null : listedUntil,
    closedByStaff: report.closedByStaff || isStaffsWord,
    deathUntold: report.deathUntold && outcome !== 'deceased',
  };
}

/** The columns that a change sets. */
export async function standingAfter(
  ctx: TenantContext,
  report: Report,
  change: Change,
): Promise<Partial<Standing>> {
  const { closedByStaff, needsReview } = report;
  const { action, kept, hiddenReason = report.hiddenReason } = change;
  const byStaff = isStaff(ctx.viewer);

  switch (action) {
    case 'publish':
    case 'reopen':
      return opened(change.needsReview ?? (needsReview && !byStaff));
    case 'renew':
      return opened(needsReview);
    case 'review':
      return { status: 'pending' };
    case 'hide':
      return { ...UNRESOLVED, status: 'hidden', hiddenReason, closedByStaff: byStaff };
    case 'resolve':
      return resolved(ctx, report, outcomeOf(report, change));
    case 'unlist':
      return { listedUntil: null, closedByStaff: true, hiddenReason };
    case 'expire':
      // What runs out by itself, its reporter may renew.
      return {
        ...UNRESOLVED,
        status: 'expired',
        closedByStaff: closedByStaff || !isSystem(ctx.viewer),
      };
    case 'merge':
      return {
        status: 'hidden',
        closedByStaff: true,
        mergedIntoId: kept?.id,
        beforeMerge: kept && { intoId: kept.id },
      };
    case 'follow':
      return kept?.outcome
        ? resolved(ctx, report, kept.outcome)
        : { ...UNRESOLVED, status: 'hidden' };
    case 'unmerge':
      return {
        ...opened(needsReview || change.needsReview === true),
        // Its time has run on, but it does not expire without a new reminder.
        renewedAt: report.renewedAt,
        mergedIntoId: null,
        beforeMerge: null,
      };
    case 'delete':
    case 'erase':
      return { deletedAt: report.deletedAt ?? clock.now(), deletedByStaff: byStaff };
    case 'restore':
      return { ...renewed(), deletedAt: null };
  }
}
