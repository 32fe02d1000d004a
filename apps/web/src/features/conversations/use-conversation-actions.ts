import type { ConversationView, ReportView } from '@reunion/contracts';
import { api, isProblem } from '@reunion/plugin-sdk/web';
import { useMutation, type UseMutationResult, useQueryClient } from '@tanstack/react-query';
import { versionsOf } from '../reports/writes.ts';
import { conversationQuery, MY_CONVERSATIONS } from './queries.ts';

export type ConversationAction =
  | { type: 'reply'; text: string }
  | { type: 'approve' | 'reject'; text: string; seen: ReportView[] }
  | { type: 'reopen'; seen: ReportView[] }
  | { type: 'release' | 'discard'; messageId: string }
  | { type: 'close' };

export type ConversationActions = UseMutationResult<ConversationView, Error, ConversationAction>;

export interface ConversationProps {
  conversation: ConversationView;
  /** From the private link of someone who has no account. */
  linkKey?: string;
  onChange?: (conversation: ConversationView) => void;
}

function perform(
  id: string,
  linkKey: string | undefined,
  action: ConversationAction,
): Promise<ConversationView> {
  const call = { params: { id }, headers: { 'access-key': linkKey } };
  if (action.type === 'close') return api('POST /conversations/:id/close', call);
  if (action.type === 'reply') {
    return api('POST /conversations/:id/messages', { ...call, body: { text: action.text } });
  }
  if ('messageId' in action) {
    return api(`POST /held-messages/:id/${action.type}`, { params: { id: action.messageId } });
  }
  const decision = { params: { id }, headers: versionsOf(action.seen) };
  if (action.type === 'reopen') return api('POST /conversations/:id/reopen', decision);
  const body = { approve: action.type === 'approve', text: action.text };
  return api('POST /conversations/:id/decision', { ...decision, body });
}

/** All that can be done to a conversation, as in `actions.mutate({ type: 'close' })`. */
export function useConversationActions({
  conversation: { id },
  linkKey,
  onChange,
}: ConversationProps): ConversationActions {
  const queryClient = useQueryClient();
  const { queryKey } = conversationQuery(id, linkKey);
  return useMutation({
    mutationFn: (action) => perform(id, linkKey, action),
    onSuccess(changed) {
      queryClient.setQueryData(queryKey, changed);
      void queryClient.invalidateQueries({ queryKey: MY_CONVERSATIONS });
      // A decision changes what its report's handover, matches and timeline show.
      void queryClient.invalidateQueries({ queryKey: ['reports'] });
      onChange?.(changed);
    },
    onError(error) {
      if (isProblem(error, 'conversation_closed', 'already_decided')) {
        void queryClient.invalidateQueries({ queryKey });
      }
    },
  });
}
