import type { ForwardedMessageView, MessageView } from '@reunion/contracts';
import type { TenantScope } from '../../platform/context.ts';
import { presentMention } from '../reports/report.presenter.ts';
import type { Message } from './message.entity.ts';
import { canForward } from './messages.ts';

/** For a reporter, who does not get the sender's e-mail address or phone number. */
export function presentForwardedMessage(
  scope: TenantScope,
  message: Message,
): ForwardedMessageView {
  const { id, name, text, report, createdAt } = message;
  return {
    id,
    name,
    text,
    report: presentMention(scope, report),
    createdAt: createdAt.toISOString(),
  };
}

export function presentMessage(scope: TenantScope, message: Message): MessageView {
  return {
    ...presentForwardedMessage(scope, message),
    email: message.email,
    phone: message.phone,
    forwardedAt: message.forwardedAt?.toISOString() ?? null,
    canForward: canForward(message),
  };
}
