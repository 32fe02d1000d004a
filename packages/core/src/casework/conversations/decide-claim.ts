import type { ClaimDecision } from '@reunion/contracts';
import { Problem } from '@reunion/contracts/server';
import { addToTimeline } from '../../model/add-to-timeline.ts';
import { audit } from '../../model/audit.ts';
import type { Conversation } from '../../model/conversation.entity.ts';
import { canDecide, isForStaff, isLive } from '../../model/conversation.policy.ts';
import { findApprovedClaim } from '../../model/find-claims.ts';
import { findConfirmedMatch } from '../../model/find-pairs.ts';
import { lockCases } from '../../model/locks.ts';
import { isActive } from '../../model/report.policy.ts';
import { notifyReporter, notifySender, notifyStaff } from '../../notify/notify.ts';
import type { TenantContext } from '../../platform/context.ts';
import { pairUp, unpair } from '../matches/decide-match.ts';
import { findSeat, type Seat } from './find-conversations.ts';
import { addMessage, updateQueue } from './relay-message.ts';

/** Pairs the claimant's own report with the found one, so that the handover closes both. */
async function approve(ctx: TenantContext, claim: Conversation): Promise<void> {
  const { report, lostReport, senderId } = claim;
  if (await findApprovedClaim(ctx, report)) throw new Problem('claim_approved');

  const confirmed = await findConfirmedMatch(ctx, report);
  if (confirmed && isActive(confirmed.lost)) {
    if (confirmed.lost.reporterId !== senderId) throw new Problem('already_paired');
    return;
  }
  if (confirmed) unpair(ctx, confirmed);
  if (lostReport && isActive(lostReport)) {
    await pairUp(ctx, lostReport, report);
    claim.madePair = true;
  }
}

/** The pair that an approval made falls with it. One that staff confirmed before stays. */
export async function undoApproval(ctx: TenantContext, claim: Conversation): Promise<void> {
  const confirmed = claim.madePair && (await findConfirmedMatch(ctx, claim.report));
  if (confirmed) unpair(ctx, confirmed);
  claim.madePair = false;
}

export async function decideClaim(
  ctx: TenantContext,
  id: string,
  decision: ClaimDecision,
): Promise<Seat> {
  await lockCases(ctx);
  const seat = await findSeat(ctx, id);
  const { conversation, side } = seat;
  const { report } = conversation;
  const state = decision.approve ? 'approved' : 'rejected';

  if (conversation.kind !== 'claim' || side === 'sender') throw new Problem('forbidden');
  if (conversation.state === state) return seat;
  if (!isLive(conversation)) throw new Problem('conversation_closed');
  if (!canDecide(ctx, conversation, side)) throw new Problem('forbidden');

  await (decision.approve ? approve : undoApproval)(ctx, conversation);
  conversation.state = state;
  audit(ctx, `claim.${state}`, id, [], [conversation.report.id]);
  addToTimeline(ctx, report, `claim-${state}`);

  const added = decision.text ? addMessage(ctx, conversation, side, decision.text) : undefined;
  const message = added?.state === 'delivered' ? added : undefined;
  await notifySender(ctx, { kind: `claim-${state}`, report, conversation, message });
  if (added && !message && decision.approve) {
    await notifyStaff(ctx, { kind: 'message-held', report, conversation });
  }
  if (decision.approve && side === 'staff' && !isForStaff(conversation)) {
    conversation.reachedReporter = true;
    await notifyReporter(ctx, { kind: 'handover-due', report, conversation });
  }
  updateQueue(conversation);
  // A decision answers the claimant, with or without words.
  conversation.awaitsStaff &&= conversation.messages.exists((each) => each.state === 'held');
  return seat;
}
