import type { ConversationState, ConversationView } from '@reunion/contracts';
import { Badge, type Tone } from '@reunion/ui';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';

const TONES: Record<ConversationState, Tone> = {
  open: 'warning',
  approved: 'success',
  rejected: 'neutral',
  collected: 'success',
  closed: 'neutral',
};

/** An open tip has none, since nobody waits for a decision on it. */
export function StateBadge({ conversation }: { conversation: ConversationView }): ReactNode {
  const { t } = useTranslation('conversations');
  const { kind, state, pickUp } = conversation;
  if (kind === 'tip' && state === 'open') return null;
  return (
    <Badge tone={TONES[state]}>{t(`state.${pickUp?.state === 'sent' ? 'sent' : state}`)}</Badge>
  );
}
