import type { ConversationView, RelayedMessageView, Side } from '@reunion/contracts';
import { accessKeyOf, pickUpCodeOf } from '../../model/conversation-keys.ts';
import type { Conversation, RelayedMessage } from '../../model/conversation.entity.ts';
import {
  canClose,
  canDecide,
  canReopen,
  canReply,
  isForStaff,
  isLive,
  UNDER_WAY,
} from '../../model/conversation.policy.ts';
import { noteRead } from '../../model/hidden-details.ts';
import { pickUpOfClaim } from '../../model/pick-up.ts';
import { isOutsider } from '../../model/private-portal.ts';
import { presentIfVisible, presentMention } from '../../model/report.presenter.ts';
import type { TenantContext, TenantScope } from '../../platform/context.ts';
import { checkClaim } from './check-claim.ts';
import type { Seat } from './find-conversations.ts';
import { holdReasonOf } from './hold-reason.ts';

function presentMessage(message: RelayedMessage, reader: Side): RelayedMessageView {
  const { id, side, text, state, heldFor, createdAt } = message;
  return {
    id,
    from: side,
    text,
    state,
    heldFor: reader === 'staff' ? heldFor : null,
    createdAt: createdAt.toISOString(),
  };
}

export function presentSender({ sender }: Conversation, reader: Side): ConversationView['sender'] {
  const { name, email, phone } = sender;
  if (reader === 'staff') return { name, email, phone };
  // A name is typed freely too, and must not carry what a message would be held for.
  return { name: reader === 'reporter' && holdReasonOf(name) ? '' : name };
}

export async function presentConversation(
  scope: TenantContext,
  { conversation, side }: Seat,
): Promise<ConversationView> {
  const { id, kind, report, createdAt } = conversation;
  const state =
    UNDER_WAY.includes(conversation.state) && !isLive(conversation) ? 'closed' : conversation.state;
  const readable = conversation.messages.filter(
    (message) => side === 'staff' || message.side === side || message.state === 'delivered',
  );

  if (side === 'staff') noteRead(scope, report, ['conversations']);
  // A link's key opens its conversation on a private portal too, but no report with it.
  const outside = isOutsider(scope);
  const decides = canDecide(scope, conversation, side);

  return {
    id,
    kind,
    state,
    side,
    reference: report.reference,
    report: outside ? null : presentIfVisible(scope, report),
    lostReport: outside ? null : presentMention(scope, conversation.lostReport),
    withStaff: isForStaff(conversation),
    sender: presentSender(conversation, side),
    messages: readable.map((message) => presentMessage(message, side)),
    pickUpCode:
      side === 'sender' && state === 'approved' ? pickUpCodeOf(scope, conversation) : null,
    pickUp: side === 'sender' ? await pickUpOfClaim(scope, conversation) : null,
    checks: decides && state === 'open' ? checkClaim(report, readable) : [],
    canReply: canReply(conversation),
    canDecide: decides,
    canClose: canClose(conversation, side),
    canReopen: canReopen(scope, conversation, side),
    createdAt: createdAt.toISOString(),
  };
}

export function presentSentTip(
  scope: TenantScope,
  tip: Conversation,
): { id: string; accessKey: string; held: boolean } {
  const held = tip.messages.exists(({ state }) => state === 'held');
  return { id: tip.id, accessKey: accessKeyOf(scope, tip, 'sender'), held };
}
