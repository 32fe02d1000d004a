import type { ConsequencesView, Intent } from '@reunion/contracts';
import { decideClaim } from '../casework/conversations/decide-claim.ts';
import { closeFlag } from '../casework/flags/flags.ts';
import { confirmPair, rejectMatch } from '../casework/matches/decide-match.ts';
import { mergeReport } from '../casework/merges/merge-reports.ts';
import { eraseAccount } from '../data/erasure/erase-account.ts';
import { eraseReportNow } from '../data/erasure/erase-report-now.ts';
import { requireRole } from '../identity/admission/admit-to-portal.ts';
import type { Consequences } from '../model/consequences.ts';
import { findEditableReport } from '../model/find-reports.ts';
import { lockCases } from '../model/locks.ts';
import {
  personOf,
  type TenantContext,
  type TenantScope,
  transaction,
} from '../platform/context.ts';
import { restoreReport } from '../reports/lifecycle/delete-report.ts';
import { transition } from '../reports/lifecycle/transition.ts';
import { presentConsequences } from './consequences.presenter.ts';

async function eraseAccountAsAsked(ctx: TenantContext, userId: string): Promise<void> {
  if (userId !== personOf(ctx)) requireRole(ctx.viewer, 'admin');
  await eraseAccount(ctx, userId);
}

/** The very use case that the decision's own route runs, for the role that the route asks for. */
async function carryOut(ctx: TenantContext, intent: Intent): Promise<unknown> {
  const { viewer } = ctx;
  // Erasure locks people before cases.
  if (intent.action === 'erase-account') return eraseAccountAsAsked(ctx, intent.userId);

  await lockCases(ctx);
  switch (intent.action) {
    case 'restore':
      return restoreReport(ctx, intent.reportId);
    case 'erase':
      requireRole(viewer, 'admin');
      return eraseReportNow(ctx, intent.reportId);
    case 'merge':
      requireRole(viewer, 'staff');
      return mergeReport(ctx, intent.reportId, intent.intoId);
    case 'confirm-match':
      requireRole(viewer, 'staff');
      return confirmPair(ctx, intent);
    case 'reject-match':
      return rejectMatch(ctx, intent.matchId);
    case 'approve-claim':
    case 'reject-claim':
      return decideClaim(ctx, intent.claimId, {
        approve: intent.action === 'approve-claim',
        text: '',
      });
    case 'uphold-flag':
      requireRole(viewer, 'staff');
      return closeFlag(ctx, intent.flagId, { hideReport: true });
    default:
      return transition(ctx, await findEditableReport(ctx, intent.reportId), intent);
  }
}

/** Carries the answer out of the transaction that it rolls back. */
class RolledBack extends Error {
  constructor(readonly view: ConsequencesView) {
    super('A dry run keeps nothing');
  }
}

/**
 * Makes the decision in earnest and then rolls it back, so that what a dialog says cannot differ
 * from what happens. Mail and jobs are rows of the same transaction, and go with it.
 */
export async function dryRun(scope: TenantScope, intent: Intent): Promise<ConsequencesView> {
  const consequences: Consequences = { reports: [], claims: [], matches: [], told: [] };
  try {
    return await transaction({ ...scope, consequences }, async (ctx) => {
      await carryOut(ctx, intent);
      throw new RolledBack(presentConsequences(ctx, consequences));
    });
  } catch (error) {
    if (error instanceof RolledBack) return error.view;
    throw error;
  }
}
