import type { NotificationKind, Side } from '@reunion/contracts';
import { v7 as newId } from 'uuid';
import { type Conversation, RelayedMessage } from '../../model/conversation.entity.ts';
import { hasReporterToTell, isForStaff, UNDER_WAY } from '../../model/conversation.policy.ts';
import { notifyStaff } from '../../notify/notify-staff.ts';
import { notifyReporter, notifySender, textOfTip } from '../../notify/notify.ts';
import { clock, HOUR } from '../../platform/clock.ts';
import type { TenantContext } from '../../platform/context.ts';
import { holdReasonOf } from './hold-reason.ts';
import type { Volume } from './message-limits.ts';

/** Staff who have heard of held messages on so many reports know that the desk needs them. */
const MOST_REPORTS_ALERTED = 10;

/** Puts a conversation on the review desk, or takes it off. Call it after every change. */
export function updateQueue(conversation: Conversation): void {
  const { kind, state, messages, report } = conversation;
  const hasHeld = messages.exists((message) => message.state === 'held');
  const last = messages.filter((message) => message.state === 'delivered').at(-1);
  // A clerk who filed for a walk-in answers too, as the walk-in may never read their mail.
  const staffAnswer = isForStaff(conversation) || report.filedByStaff;

  const undecided = kind === 'claim' && state === 'open' && last?.side !== 'staff';
  const unanswered = staffAnswer && last?.side === 'sender';
  conversation.awaitsStaff = UNDER_WAY.includes(state) && (hasHeld || undecided || unanswered);
}

/** Tells the other side of a message that is now theirs to read. */
export async function deliver(ctx: TenantContext, message: RelayedMessage): Promise<void> {
  const { conversation, side } = message;
  const { report } = conversation;
  message.state = 'delivered';

  const opens = !conversation.messages.exists(
    (other) => other !== message && other.side === 'sender' && other.state === 'delivered',
  );
  const kind: NotificationKind =
    side === 'sender' && opens ? `${conversation.kind}-received` : 'reply-received';
  const news = { kind, report, conversation, message };

  if (side !== 'sender') {
    const threeWay = side === 'staff' && conversation.reachedReporter && !isForStaff(conversation);
    if (threeWay) await notifyReporter(ctx, news);
    return notifySender(ctx, news);
  }
  if (!isForStaff(conversation)) {
    conversation.reachedReporter = true;
    await notifyReporter(ctx, news);
  } else if (kind === 'tip-received' && report.direction === 'lost' && !hasReporterToTell(report)) {
    await textOfTip(ctx, report);
  }
  // A sighting of a missing person may be urgent, whoever reported them.
  const sighting = opens && report.category.subject === 'person';
  const concernsStaff = isForStaff(conversation) || report.filedByStaff || sighting;
  // They release a crowd's tips one by one, and must not mail each other each time.
  if (concernsStaff && message.heldFor !== 'volume') await notifyStaff(ctx, news);
}

/** Adds a message, held if it has to be, and tells nobody. */
export function addMessage(
  ctx: TenantContext,
  conversation: Conversation,
  side: Side,
  text: string,
  volume?: Volume,
): RelayedMessage {
  // Once a claim is approved the two have to meet, and may choose to swap numbers for that.
  const mayGiveAddress = conversation.state === 'approved';
  const screened = side !== 'staff' && !conversation.deskOnly;
  // What follows a held message waits behind it, or its writer could simply try again.
  const earlier = conversation.messages.find((each) => each.side === side && each.state === 'held');
  const heldFor =
    (screened ? (holdReasonOf(text, { mayGiveAddress }) ?? earlier?.heldFor) : null) ??
    (volume?.overLimit ? 'volume' : null);

  const message = ctx.em.create(RelayedMessage, {
    id: newId(),
    conversation,
    side,
    text,
    state: heldFor ? 'held' : 'delivered',
    heldFor,
    createdAt: clock.now(),
  });
  conversation.messages.add(message);
  return message;
}

/** Whether messages of the last hour still wait, on this report or on many. */
async function deskIsAlerted({ em }: TenantContext, { report }: Conversation): Promise<boolean> {
  const waiting = await em.execute<{ id: string }[]>(
    `select distinct report_id as id from conversations
    join relayed_messages message on message.conversation_id = conversations.id
    where awaits_staff and message.state = 'held' and message.created_at > ? limit ?`,
    [clock.ago(HOUR), MOST_REPORTS_ALERTED],
  );
  return waiting.length === MOST_REPORTS_ALERTED || waiting.some(({ id }) => id === report.id);
}

/** The caller holds `lockCases`. */
export async function relayMessage(
  ctx: TenantContext,
  conversation: Conversation,
  side: Side,
  text: string,
  volume?: Volume,
): Promise<void> {
  const wasHolding = conversation.messages.exists(({ state }) => state === 'held');
  const message = addMessage(ctx, conversation, side, text, volume);

  if (message.state === 'delivered') await deliver(ctx, message);
  else {
    const isOneOfMany = volume?.overLimit || message.heldFor === 'volume';
    const alerts = isOneOfMany
      ? !(await deskIsAlerted(ctx, conversation))
      : !wasHolding || conversation.report.category.subject === 'person';
    if (alerts)
      await notifyStaff(ctx, { kind: 'message-held', report: conversation.report, conversation });
  }
  updateQueue(conversation);
}
