import type { ConversationKind, ConversationView } from '@reunion/contracts';
import { useReportWording } from '@reunion/ui';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { usePartyName } from '../conversations/use-party-name.ts';
import { useOfficeInView } from '../offices/office-filter.tsx';
import { waitingQuery } from './queries.ts';
import type { Summary } from './queue-list.tsx';
import { Queue } from './queue.tsx';
import { WaitingConversation } from './waiting-conversation.tsx';

export function ConversationQueue({ kind }: { kind: ConversationKind }): ReactNode {
  const office = useOfficeInView();
  const { t } = useTranslation('conversations');
  const { title } = useReportWording();
  const partyName = usePartyName();

  function summarise(conversation: ConversationView): Summary {
    const { report, reference, messages } = conversation;
    const held = messages.some(({ state }) => state === 'held') && t('held.badge.held');
    return {
      report,
      title: report ? title(report) : reference,
      detail: [held, partyName(conversation, 'sender')].filter(Boolean).join(' · '),
    };
  }

  return (
    <Queue
      name={`${kind}s`}
      source={waitingQuery(kind, office)}
      summarise={summarise}
      reportsOf={({ report }) => (report ? [report] : [])}
      Entry={WaitingConversation}
    />
  );
}
