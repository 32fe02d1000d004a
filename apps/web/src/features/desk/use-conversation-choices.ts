import type { ConversationView } from '@reunion/contracts';
import { CheckCheck, Forward, Send, Trash2 } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { useClaimChoices } from '../conversations/use-claim-choices.ts';
import type { ConversationAction } from '../conversations/use-conversation-actions.ts';
import type { Choice } from '../decisions/decision.ts';

const LOOKS = {
  release: { shortcut: 'p', icon: Forward, label: 'held.release', primary: true },
  discard: { shortcut: 'x', icon: Trash2, label: 'held.discard' },
  reply: { shortcut: 's', icon: Send, label: 'reply.send' },
  close: { shortcut: 'e', icon: CheckCheck, label: 'ending.close.button' },
} as const;

/** A held message is dealt with before anything else. `text` goes with a reply or a decision. */
export function useConversationChoices(
  conversation: ConversationView,
  text: string,
  perform: (action: ConversationAction) => Promise<unknown>,
): Choice[] {
  const { t } = useTranslation(['desk', 'conversations']);
  const { messages, canReply, canDecide, canClose, report, reference } = conversation;
  const held = messages.find((message) => message.state === 'held');
  const title = report?.title || reference;

  const decisions = useClaimChoices(conversation, text, perform);

  function choice(action: ConversationAction & { type: keyof typeof LOOKS }): Choice {
    const { type } = action;
    return {
      primary: type === 'reply' && !canDecide,
      ...LOOKS[type],
      label: t(`conversations:${LOOKS[type].label}`),
      seen: [],
      question:
        type === 'reply'
          ? undefined
          : { title: t(`talk.${type}.question`), text: t(`talk.${type}.means`) },
      run: () => perform(action),
      verdict: { text: t(`talk.${type}.done`, { title }) },
    };
  }

  if (held) {
    return [
      choice({ type: 'release', messageId: held.id }),
      choice({ type: 'discard', messageId: held.id }),
    ];
  }
  return [
    ...decisions,
    ...(canReply ? [choice({ type: 'reply', text })] : []),
    ...(canClose ? [choice({ type: 'close' })] : []),
  ];
}
