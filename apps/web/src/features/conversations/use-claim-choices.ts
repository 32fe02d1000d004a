import type { ConversationView } from '@reunion/contracts';
import { Check, RotateCcw, X } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import type { Choice } from '../decisions/decision.ts';
import type { ConversationAction } from './use-conversation-actions.ts';

/** What the viewer can decide about a claim. `text` goes to the claimant with the decision. */
export function useClaimChoices(
  { id, state, report, reference, canDecide, canReopen }: ConversationView,
  text: string,
  perform: (action: ConversationAction) => Promise<unknown>,
): Choice[] {
  const { t } = useTranslation('conversations');
  const seen = report ? [report] : [];
  const title = report?.title || reference;

  function judge(name: 'approve' | 'reject' | 'revoke'): Choice {
    const type = name === 'approve' ? name : 'reject';
    return {
      ...(type === 'approve'
        ? { shortcut: 'c', icon: Check, primary: true }
        : { shortcut: 'r', icon: X }),
      label: t(`decide.${name}.button`),
      seen,
      question: {
        title: t(`decide.${name}.question`),
        text: [t(`decide.${type}.means`), text && t('decide.withText')].join(' '),
        intent: { action: `${type}-claim`, claimId: id },
      },
      run: () => perform({ type, text, seen }),
      verdict: { text: t(`decide.${type}.done`, { title }) },
    };
  }

  const reopen: Choice = {
    label: t('decide.reopen.button'),
    icon: RotateCcw,
    seen,
    run: () => perform({ type: 'reopen', seen }),
    verdict: { text: t('decide.reopen.done', { title }) },
  };

  if (canReopen) return [reopen];
  if (!canDecide) return [];
  return state === 'open' ? [judge('approve'), judge('reject')] : [judge('revoke')];
}
