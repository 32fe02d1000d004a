import type { ConversationView } from '@reunion/contracts';
import { useTimeText } from '@reunion/plugin-sdk/web';
import { Badge, PagedList, Section, useReportWording } from '@reunion/ui';
import { useInfiniteQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { NeverPay } from './never-pay.tsx';
import { myConversationsQuery } from './queries.ts';
import { StateBadge } from './state-badge.tsx';
import { usePartyName } from './use-party-name.ts';

function Entry({ conversation }: { conversation: ConversationView }): ReactNode {
  const { t } = useTranslation('conversations');
  const { title } = useReportWording();
  const partyName = usePartyName();
  const timeText = useTimeText();
  const { id, kind, report, reference, messages, createdAt } = conversation;
  const last = messages.at(-1);
  const moment = last?.createdAt ?? createdAt;

  return (
    <li className="relative space-y-1 p-4 hover:bg-paper">
      <div className="flex flex-wrap items-center gap-x-2 gap-y-1">
        <Link to={`/conversations/${id}`} className="stretched min-w-0 link">
          {t(`mine.${kind}`, { title: report ? title(report) : reference })}
        </Link>
        <StateBadge conversation={conversation} />
        {last?.state === 'held' && <Badge tone="warning">{t('held.badge.held')}</Badge>}
      </div>
      {last && <p className="line-clamp-2">{last.text}</p>}
      <p className="text-sm text-muted">
        {last && `${partyName(conversation, last.from)} · `}
        <time dateTime={moment}>{timeText(moment)}</time>
      </p>
    </li>
  );
}

/** The tips and claims that the viewer sent or received. Takes no room while there are none. */
export function MyConversations({ reportId }: { reportId?: string }): ReactNode {
  const { t } = useTranslation('conversations');
  const query = useInfiniteQuery({
    ...myConversationsQuery({ reportId }),
    refetchOnMount: 'always',
  });
  if (query.isPending || query.data?.pages[0]?.items.length === 0) return null;

  return (
    <Section title={t('mine.title')}>
      <PagedList query={query} moreLabel={t('mine.more')}>
        {(conversations) => (
          <>
            <ul className="divide-y divide-line overflow-hidden card">
              {conversations.map((conversation) => (
                <Entry key={conversation.id} conversation={conversation} />
              ))}
            </ul>
            <NeverPay />
          </>
        )}
      </PagedList>
    </Section>
  );
}
