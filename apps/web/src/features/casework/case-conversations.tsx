import type { ConversationView } from '@reunion/contracts';
import { Badge, PagedList } from '@reunion/ui';
import { useInfiniteQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { ConversationPanel } from '../conversations/conversation-panel.tsx';
import { Fold } from './fold.tsx';
import { conversationsQuery, itemsOf } from './queries.ts';
import { SenderFacts } from './sender-facts.tsx';

function needsAttention({ state, kind, messages, withStaff }: ConversationView): boolean {
  if (state !== 'open' && state !== 'approved') return false;
  const undecided = kind === 'claim' && state === 'open';
  const unanswered = withStaff && messages.at(-1)?.from === 'sender';
  return undecided || unanswered || messages.some((message) => message.state === 'held');
}

function Entry({ conversation }: { conversation: ConversationView }): ReactNode {
  const { t } = useTranslation('casework');
  const { kind, state, sender } = conversation;
  return (
    <li className="rounded-xl border border-line">
      <Fold
        title={[t(`conversations.${kind}`), sender.name].filter(Boolean).join(': ')}
        badge={<Badge tone="neutral">{t(`conversations.states.${state}`)}</Badge>}
        due={needsAttention(conversation)}
      >
        <SenderFacts conversation={conversation} />
        <ConversationPanel conversation={conversation} />
      </Fold>
    </li>
  );
}

export function CaseConversations({ reportId }: { reportId: string }): ReactNode {
  const { t } = useTranslation('casework');
  const query = useInfiniteQuery(conversationsQuery(reportId));
  const conversations = itemsOf(query.data);

  return (
    <Fold
      title={t('conversations.title')}
      badge={conversations.length}
      due={conversations.some(needsAttention)}
    >
      <PagedList
        query={query}
        moreLabel={t('more')}
        empty={<p className="text-muted">{t('conversations.empty')}</p>}
      >
        {() => (
          <ul className="space-y-2">
            {conversations.map((conversation) => (
              <Entry key={conversation.id} conversation={conversation} />
            ))}
          </ul>
        )}
      </PagedList>
    </Fold>
  );
}
