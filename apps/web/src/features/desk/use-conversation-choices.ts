import type { ConversationView } from '@reunion/contracts';
import { Check, CheckCheck, Forward, Send, Trash2, X } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import type { Decision } from '../casework/decision.ts';
import type { ConversationAction } from '../conversations/use-conversation-actions.ts';

const LOOKS = {
  release: { shortcut: 'p', icon: Forward, label: 'held.release', primary: true },
  discard: { shortcut: 'x', icon: Trash2, label: 'held.discard' },
  approve: { shortcut: 'c', icon: Check, label: 'reply.approve', primary: true },
  reject: { shortcut: 'r', icon: X, label: 'ending.reject.button' },
  reply: { shortcut: 's', icon: Send, label: 'reply.send' },
  close: { shortcut: 'e', icon: CheckCheck, label: 'ending.close.button' },
} as const;

/** A held message is dealt with before anything else. `text` goes with a reply or a decision. */
export function useConversationChoices(
  conversation: ConversationView,
  text: string,
  perform: (action: ConversationAction) => Promise<unknown>,
): Decision[] {
  const { t } = useTranslation(['desk', 'conversations']);
  const { state, messages, canReply, canDecide, canClose, report, reference } = conversation;
  const held = messages.find((message) => message.state === 'held');
  const title = report?.title || reference;

  const actions: (ConversationAction | false)[] = held
    ? [
        { type: 'release', messageId: held.id },
        { type: 'discard', messageId: held.id },
      ]
    : [
        canDecide && state === 'open' && { type: 'approve', text },
        canDecide && { type: 'reject', text },
        canReply && { type: 'reply', text },
        canClose && { type: 'close' },
      ];

  return actions
    .filter((action) => action !== false)
    .map((action) => {
      const { type } = action;
      return {
        primary: type === 'reply' && !canDecide,
        ...LOOKS[type],
        label: t(`conversations:${LOOKS[type].label}`),
        question:
          type === 'reply'
            ? undefined
            : { title: t(`talk.${type}.question`), consequence: t(`talk.${type}.means`) },
        run: () => perform(action),
        verdict: { text: t(`talk.${type}.done`, { title }) },
      };
    });
}
