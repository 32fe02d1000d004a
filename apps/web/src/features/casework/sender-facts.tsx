import type { ConversationView } from '@reunion/contracts';
import { Notice } from '@reunion/ui';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { MentionLink } from './mention-link.tsx';

/** What staff alone know of whoever began a conversation, and how to weigh a claim. */
export function SenderFacts({ conversation }: { conversation: ConversationView }): ReactNode {
  const { t } = useTranslation('casework');
  const { kind, state, sender, lostReport } = conversation;
  const address = [sender.email, sender.phone].filter(Boolean).join(', ');

  return (
    <>
      <div className="text-muted wrap-anywhere">
        <p>{address ? t('conversations.address', { address }) : t('conversations.noAddress')}</p>
        {lostReport && (
          <p>
            {t('conversations.ownReport')} <MentionLink mention={lostReport} />
          </p>
        )}
      </div>
      {kind === 'claim' && state === 'open' && (
        <Notice>{t('conversations.numberIsNoProof')}</Notice>
      )}
    </>
  );
}
