import type { ConversationState, Side } from '@reunion/contracts';
import { personOf, type TenantScope } from '../platform/context.ts';
import { isAccessKey } from './conversation-keys.ts';
import type { Conversation } from './conversation.entity.ts';
import { isMerged } from './merged-reports.ts';
import type { Report } from './report.entity.ts';
import { hasAccount, isActive, isReporter, isStaff, isWithStaff } from './report.policy.ts';
import { isClosedTo } from './restriction.ts';

const MAX_MESSAGES = 200;

export const UNDER_WAY: ConversationState[] = ['open', 'approved'];

/** Whether anyone but staff could read what is sent about this report. */
export function hasReporterToTell(report: Report): boolean {
  if (isWithStaff(report) || report.guest?.offline) return false;
  return hasAccount(report) || report.contactConfirmed;
}

/** Also once the finder has brought the thing to the desk. Deciding a claim, and its code, need an account. */
export function isForStaff({ deskOnly, kind, report }: Conversation): boolean {
  return deskOnly || !hasReporterToTell(report) || (kind === 'claim' && !hasAccount(report));
}

/** Whether a report that no account stands behind has the claimant's own address or number. */
export function hasContactOf(report: Report, { sender }: Conversation): boolean {
  const { email, phone, otherPhone } = report.contact ?? {};
  return (
    (sender.email !== '' && sender.email === email) ||
    (sender.phone !== '' && [phone, otherPhone].includes(sender.phone))
  );
}

/** Who the viewer is in a conversation. Undefined if it does not exist for them. */
export function sideOf(
  scope: TenantScope,
  conversation: Conversation,
  accessKey = '',
): Side | undefined {
  const { viewer } = scope;
  const { report, senderId } = conversation;

  const isSender = senderId !== null && senderId === personOf(scope);
  if (isSender || isAccessKey(scope, conversation, 'sender', accessKey)) return 'sender';
  // Its sender can still read that it has ended.
  if (report.deletedAt || isClosedTo(viewer, report)) return undefined;
  if (isStaff(viewer)) return 'staff';

  const owns =
    isReporter(viewer, report) || isAccessKey(scope, conversation, 'reporter', accessKey);
  return owns && conversation.reachedReporter && !isForStaff(conversation) ? 'reporter' : undefined;
}

/** A conversation ends with its report. That of a merged report goes on, as someone still looks. */
export function isLive({ state, report }: Conversation): boolean {
  return UNDER_WAY.includes(state) && (isActive(report) || isMerged(report));
}

export function canReply(conversation: Conversation): boolean {
  return isLive(conversation) && conversation.messages.length < MAX_MESSAGES;
}

function judges({ viewer }: TenantScope, { kind, report }: Conversation, side: Side): boolean {
  return (
    kind === 'claim' && (side === 'staff' || (side === 'reporter' && isReporter(viewer, report)))
  );
}

/** The finder or staff judge a claim, and may take an approval back until the handover. */
export function canDecide(scope: TenantScope, conversation: Conversation, side: Side): boolean {
  return judges(scope, conversation, side) && isLive(conversation);
}

/** A rejection can be taken back for as long as the report is open, and the claimant has an account. */
export function canReopen(scope: TenantScope, conversation: Conversation, side: Side): boolean {
  const { state, report, senderId } = conversation;
  return (
    judges(scope, conversation, side) &&
    state === 'rejected' &&
    isActive(report) &&
    senderId !== null
  );
}

/** A claim is decided, not closed, except by the claimant. */
export function canClose(conversation: Conversation, side: Side): boolean {
  return isLive(conversation) && (conversation.kind === 'tip' || side === 'sender');
}
