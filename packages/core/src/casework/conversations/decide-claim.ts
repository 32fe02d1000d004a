import type { ClaimDecision } from '@reunion/contracts';
import { Problem } from '@reunion/contracts/server';
import { addToTimeline } from '../../model/add-to-timeline.ts';
import { audit } from '../../model/audit.ts';
import type { Conversation } from '../../model/conversation.entity.ts';
import {
  canDecide,
  canReopen,
  hasContactOf,
  isForStaff,
  isLive,
} from '../../model/conversation.policy.ts';
import {
  BOTH_REPORTS,
  findApprovedClaim,
  findClaimsUnderWay,
  findConfirmedMatch,
} from '../../model/find-case.ts';
import { REPORT_PARTS } from '../../model/find-reports.ts';
import { Match } from '../../model/match.entity.ts';
import { isMerged } from '../../model/merged-reports.ts';
import { findPartnerPair } from '../../model/partners.ts';
import { Report } from '../../model/report.entity.ts';
import { ACTIVE, isActive, isWalkIn, isWithStaff } from '../../model/report.policy.ts';
import { dropPromises } from '../../notify/call-queue.ts';
import { notifyStaff } from '../../notify/notify-staff.ts';
import { notifyReporter, notifySender } from '../../notify/notify.ts';
import type { TenantContext } from '../../platform/context.ts';
import { setMatchState } from '../../reports/lifecycle/pairs.ts';
import { recordDecision } from '../../reports/lifecycle/record-change.ts';
import { mayOwnLoss, pairUp } from '../matches/decide-match.ts';
import { findSeat, type Seat } from './find-conversations.ts';
import { addMessage, updateQueue } from './relay-message.ts';

/** The loss that the claimant named, or a walk-in's that has their address or number and fits. */
async function findTheirLoss(ctx: TenantContext, claim: Conversation): Promise<Report | null> {
  const { report, lostReport } = claim;
  if (lostReport && isMerged(lostReport)) {
    return ctx.em.findOne(
      Report,
      { $and: [ACTIVE, { id: lostReport.mergedIntoId }] },
      { populate: REPORT_PARTS },
    );
  }
  if (lostReport) return isActive(lostReport) ? lostReport : null;

  const where = { found: report, state: 'suggested' } as const;
  const matches = await ctx.em.find(Match, where, {
    populate: BOTH_REPORTS,
    strategy: 'select-in',
  });
  const [only, second] = matches.filter(
    ({ assessment, lost }) =>
      assessment.band !== 'weak' && isActive(lost) && isWalkIn(lost) && hasContactOf(lost, claim),
  );
  return only && !second && !(await findConfirmedMatch(ctx, only.lost)) ? only.lost : null;
}

/** Pairs the claimant's own report with the found one, so that the handover closes both. */
async function approve(ctx: TenantContext, claim: Conversation): Promise<void> {
  const { report } = claim;
  if (await findApprovedClaim(ctx, report)) throw new Problem('claim_approved');

  if (await findPartnerPair(ctx, report)) throw new Problem('already_paired');
  const confirmed = await findConfirmedMatch(ctx, report);
  if (confirmed && isActive(confirmed.lost)) {
    if (!(await mayOwnLoss(ctx, claim, confirmed.lost))) throw new Problem('already_paired');
    if (ctx.consequences?.walkIn) ctx.consequences.matches.push(confirmed);
    return;
  }

  // An owner who closed their own report, and then comes to collect, is still one return.
  const isTheirs =
    confirmed && !confirmed.lost.filedByStaff && confirmed.lost.reporterId === claim.senderId;
  if (confirmed && !isTheirs) await setMatchState(ctx, confirmed, 'rejected');
  const lost = await findTheirLoss(ctx, claim);
  if (lost) {
    await pairUp(ctx, lost, report);
    claim.madePair = true;
  }
}

/** The pair that an approval made falls with it. One that staff confirmed before stays. */
async function undoApproval(ctx: TenantContext, claim: Conversation): Promise<void> {
  if (claim.state !== 'approved') return;

  const confirmed = claim.madePair && (await findConfirmedMatch(ctx, claim.report));
  if (confirmed) await setMatchState(ctx, confirmed, 'rejected');
  claim.madePair = false;
  ctx.consequences?.claims.push({ claim, hasPickUpCode: true });
  await dropPromises(ctx, claim.report, ['claim-approved', 'handover-due', 'owner-found']);
}

/** Whoever has the thing must not wait for someone who is no longer coming. */
async function tellKeeper(ctx: TenantContext, claim: Conversation): Promise<void> {
  const news = { kind: 'claim-withdrawn', report: claim.report } as const;
  if (isForStaff(claim)) await notifyStaff(ctx, news);
  if (!isWithStaff(claim.report)) await notifyReporter(ctx, news);
}

/** A finder who has no part in the claim, such as a guest, can check no code. So staff hand it over. */
async function askForHandover(ctx: TenantContext, conversation: Conversation): Promise<void> {
  const { report } = conversation;
  if (isForStaff(conversation)) return notifyReporter(ctx, { kind: 'owner-found', report });

  conversation.reachedReporter = true;
  await notifyReporter(ctx, { kind: 'handover-due', report, conversation });
}

/** The claimant gives up, or is gone. The caller holds `lockCases`, and closes the conversation. */
export async function withdrawApproval(ctx: TenantContext, claim: Conversation): Promise<void> {
  if (claim.state !== 'approved') return;

  await undoApproval(ctx, claim);
  recordDecision(claim.report);
  await tellKeeper(ctx, claim);
}

/** The caller holds `lockCases`. */
async function findClaimToJudge(ctx: TenantContext, id: string): Promise<Seat> {
  const seat = await findSeat(ctx, id);
  if (seat.conversation.kind !== 'claim' || seat.side === 'sender') throw new Problem('forbidden');
  return seat;
}

async function reopen(ctx: TenantContext, { conversation, side }: Seat): Promise<void> {
  const { id, report, senderId } = conversation;
  if (!canReopen(ctx, conversation, side)) throw new Problem('conversation_closed');
  const others = await findClaimsUnderWay(ctx, report);
  if (others.some((other) => other.senderId === senderId)) throw new Problem('claims_waiting');

  conversation.state = 'open';
  recordDecision(report);
  audit(ctx, 'claim.reopened', id, [], [report.id]);
  addToTimeline(ctx, report, 'claim-reopened');
}

export async function reopenClaim(ctx: TenantContext, id: string): Promise<Seat> {
  const seat = await findClaimToJudge(ctx, id);
  const { conversation } = seat;
  if (conversation.state === 'open') return seat;

  await reopen(ctx, seat);
  await notifySender(ctx, { kind: 'claim-reopened', report: conversation.report, conversation });
  // It awaits a decision, whoever wrote last.
  conversation.awaitsStaff = true;
  return seat;
}

export async function decideClaim(
  ctx: TenantContext,
  id: string,
  decision: ClaimDecision,
): Promise<Seat> {
  const seat = await findClaimToJudge(ctx, id);
  const { conversation, side } = seat;
  const { report } = conversation;
  const state = decision.approve ? 'approved' : 'rejected';

  if (conversation.state === state) return seat;
  if (conversation.state === 'rejected') await reopen(ctx, seat);
  if (!isLive(conversation)) throw new Problem('conversation_closed');
  if (!canDecide(ctx, conversation, side)) throw new Problem('forbidden');

  const cancelsPickUp = conversation.state === 'approved';
  await (decision.approve ? approve : undoApproval)(ctx, conversation);
  conversation.state = state;
  recordDecision(report);
  audit(ctx, `claim.${state}`, id, [], [conversation.report.id]);
  addToTimeline(ctx, report, `claim-${state}`);

  const added = decision.text ? addMessage(ctx, conversation, side, decision.text) : undefined;
  const message = added?.state === 'delivered' ? added : undefined;
  await notifySender(ctx, { kind: `claim-${state}`, report, conversation, message });
  if (added && !message && decision.approve) {
    await notifyStaff(ctx, { kind: 'message-held', report, conversation });
  }
  if (side === 'staff' && !isWithStaff(report)) {
    if (cancelsPickUp) await notifyReporter(ctx, { kind: 'claim-withdrawn', report });
    if (decision.approve) await askForHandover(ctx, conversation);
  }
  updateQueue(conversation);
  // A decision answers the claimant, with or without words.
  conversation.awaitsStaff &&= conversation.messages.exists((each) => each.state === 'held');
  return seat;
}
