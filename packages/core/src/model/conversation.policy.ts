import type { ConversationState, Side } from '@reunion/contracts';
import { personOf, type TenantScope } from '../platform/context.ts';
import { isAccessKey } from './conversation-keys.ts';
import type { Conversation } from './conversation.entity.ts';
import type { Report } from './report.entity.ts';
import { isActive, isReporter, isStaff, isWithStaff } from './report.policy.ts';

const MAX_MESSAGES = 200;

export const UNDER_WAY: ConversationState[] = ['open', 'approved'];

/** Whether anyone but staff could read what is sent about this report. */
export function hasReporterToTell(report: Report): boolean {
  const hasAccount = report.reporterId !== null && !report.filedByStaff;
  return !isWithStaff(report) && (hasAccount || report.contactConfirmed);
}

/** Also once the finder has brought the thing to the desk. */
export function isForStaff({ deskOnly, report }: Conversation): boolean {
  return deskOnly || !hasReporterToTell(report);
}

/** Who the viewer is in a conversation. Undefined if it does not exist for them. */
export function sideOf(
  scope: TenantScope,
  conversation: Conversation,
  accessKey = '',
): Side | undefined {
  const { viewer } = scope;
  const { report, senderId } = conversation;
  if (report.deletedAt) return undefined;

  const isSender = senderId !== null && senderId === personOf(scope);
  if (isSender || isAccessKey(scope, conversation, 'sender', accessKey)) return 'sender';
  if (isStaff(viewer)) return 'staff';

  const owns =
    isReporter(viewer, report) || isAccessKey(scope, conversation, 'reporter', accessKey);
  return owns && conversation.reachedReporter && !isForStaff(conversation) ? 'reporter' : undefined;
}

/** A conversation ends with its report. That of a merged report goes on, as someone still looks. */
export function isLive({ state, report }: Conversation): boolean {
  const setAside = report.mergedIntoId !== null && report.status === 'hidden';
  return UNDER_WAY.includes(state) && (isActive(report) || setAside);
}

export function canReply(conversation: Conversation): boolean {
  return isLive(conversation) && conversation.messages.length < MAX_MESSAGES;
}

/** The finder or staff judge a claim, and may take an approval back until the handover. */
export function canDecide(
  { viewer }: TenantScope,
  conversation: Conversation,
  side: Side,
): boolean {
  const judges =
    side === 'staff' || (side === 'reporter' && isReporter(viewer, conversation.report));
  return conversation.kind === 'claim' && judges && isLive(conversation);
}

/** A claim is decided, not closed, except by the claimant. */
export function canClose(conversation: Conversation, side: Side): boolean {
  return isLive(conversation) && (conversation.kind === 'tip' || side === 'sender');
}
