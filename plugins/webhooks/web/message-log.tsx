import { Button, EmptyState, ErrorNotice, ErrorState, Loading, Skeleton, toast } from '@reunion/ui';
import { useInfiniteQuery } from '@tanstack/react-query';
import { Inbox, RotateCcw, Send } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { MessageRow } from './message-row.tsx';
import { client, messagesQuery, useChange } from './queries.ts';

export function MessageLog({ endpointId }: { endpointId: string }): ReactNode {
  const { t } = useTranslation('webhooks');
  const log = useInfiniteQuery(messagesQuery(endpointId));
  const messages = log.data?.pages.flatMap(({ items }) => items);
  const params = { id: endpointId };
  const test = useChange(() => client('POST /endpoints/:id/tests', { params }));
  const replay = useChange(
    () => client('POST /endpoints/:id/replays', { params }),
    () => toast(t('log.replaying')),
  );
  const mayHaveFailures =
    log.hasNextPage || messages?.some(({ status, type }) => status === 'failed' && type !== 'test');

  return (
    <section className="space-y-2.5">
      <div className="flex flex-wrap items-center gap-2">
        <h2 className="flex-auto text-base heading">{t('log.title')}</h2>
        {mayHaveFailures && (
          <Button
            variant="secondary"
            icon={RotateCcw}
            busy={replay.isPending}
            onClick={() => replay.mutate()}
          >
            {t('log.replayFailures')}
          </Button>
        )}
        <Button icon={Send} busy={test.isPending} onClick={() => test.mutate()}>
          {t('log.test')}
        </Button>
      </div>
      <ErrorNotice error={test.error ?? replay.error} />
      {!messages && log.error && <ErrorState error={log.error} onRetry={log.refetch} />}
      {log.isPending && (
        <Loading>
          <Skeleton className="h-28" />
        </Loading>
      )}
      {messages?.length === 0 && (
        <EmptyState icon={Inbox} title={t('log.empty')} description={t('log.emptyHint')} />
      )}
      <ul className="divide-y divide-line card rounded-xl empty:hidden">
        {messages?.map((message) => (
          <MessageRow key={message.id} endpointId={endpointId} message={message} />
        ))}
      </ul>
      {log.hasNextPage && (
        <Button
          variant="secondary"
          busy={log.isFetchingNextPage}
          onClick={() => log.fetchNextPage()}
        >
          {t('log.more')}
        </Button>
      )}
    </section>
  );
}
