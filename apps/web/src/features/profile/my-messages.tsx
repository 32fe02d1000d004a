import type { ForwardedMessageView } from '@reunion/contracts';
import { EmptyState, Notice } from '@reunion/ui';
import { useInfiniteQuery } from '@tanstack/react-query';
import { MessageSquare } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { Section } from '../shell/section.tsx';
import { useTimeText } from '../shell/use-time-text.ts';
import { PagedList } from './paged-list.tsx';
import { myMessagesQuery } from './queries.ts';

function Message({ name, text, report, createdAt }: ForwardedMessageView): ReactNode {
  const { t } = useTranslation('user');
  const timeText = useTimeText();
  return (
    <li className="card p-4 sm:p-5">
      <p className="flex flex-wrap items-baseline justify-between gap-x-4">
        <span className="min-w-0 font-semibold">{name}</span>
        <time dateTime={createdAt} className="text-sm text-muted">
          {timeText(createdAt)}
        </time>
      </p>
      <p className="mt-2 max-w-3xl whitespace-pre-line">{text}</p>
      {report && (
        <Link to={`/reports/${report.id}`} className="-mb-2 inline-block max-w-full py-2.5 link">
          {t('messages.about', { report: report.title || report.reference })}
        </Link>
      )}
    </li>
  );
}

export function MyMessages(): ReactNode {
  const { t } = useTranslation('user');
  const query = useInfiniteQuery(myMessagesQuery);
  return (
    <Section title={t('messages.title')}>
      <PagedList
        query={query}
        moreLabel={t('messages.more')}
        empty={
          <EmptyState
            icon={MessageSquare}
            title={t('messages.empty')}
            description={t('messages.emptyHint')}
          />
        }
      >
        {(messages) => (
          <>
            <Notice>{t('messages.caution')}</Notice>
            <ul className="space-y-3">
              {messages.map((message) => (
                <Message key={message.id} {...message} />
              ))}
            </ul>
          </>
        )}
      </PagedList>
    </Section>
  );
}
