import { Button, ErrorNotice, Loading, Skeleton } from '@reunion/ui';
import { useInfiniteQuery } from '@tanstack/react-query';
import { RotateCcw } from 'lucide-react';
import { type ReactNode, useRef } from 'react';
import { useTranslation } from 'react-i18next';
import { NotificationEntry } from './notification-entry.tsx';
import { notificationsQuery, useMarkRead } from './queries.ts';

export function NotificationList({ onFollow }: { onFollow: () => void }): ReactNode {
  const { t } = useTranslation(['notifications', 'ui']);
  const title = useRef<HTMLHeadingElement>(null);
  const { data, error, refetch, hasNextPage, fetchNextPage } = useInfiniteQuery({
    ...notificationsQuery,
    refetchOnMount: 'always',
  });
  const markRead = useMarkRead();
  const notifications = data?.pages.flatMap((page) => page.items);
  const newest = notifications?.[0];
  const hasUnread = Boolean(data?.pages[0]?.unread);

  return (
    <>
      <div className="flex min-h-13 items-center justify-between gap-2 border-b border-line pr-2 pl-4 dense:min-h-11">
        <h2 ref={title} tabIndex={-1} className="font-semibold">
          {t('title')}
        </h2>
        {newest && hasUnread && (
          <Button
            variant="quiet"
            size="small"
            onClick={() => {
              // The button is about to go, and must not take the focus with it.
              title.current?.focus();
              markRead.mutate({ upTo: newest.id });
            }}
          >
            {t('markRead')}
          </Button>
        )}
      </div>
      <div className="max-h-[min(26rem,65vh)] overflow-y-auto">
        {error && (
          <div className="grid gap-2 p-3">
            <ErrorNotice error={error} title={t('failed')} />
            <Button variant="secondary" size="small" icon={RotateCcw} onClick={() => refetch()}>
              {t('ui:tryAgain')}
            </Button>
          </div>
        )}
        <ErrorNotice error={markRead.error} />
        {!notifications && !error && (
          <Loading className="block p-3">
            <Skeleton className="h-20" />
          </Loading>
        )}
        {notifications?.length === 0 && !error && (
          <p className="px-4 py-10 text-center text-muted">{t('empty')}</p>
        )}
        <ul className="divide-y divide-line empty:hidden">
          {notifications?.map((notification) => (
            <NotificationEntry
              key={notification.id}
              notification={notification}
              onFollow={() => {
                if (notification.unread) markRead.mutate({ id: notification.id });
                onFollow();
              }}
            />
          ))}
        </ul>
        {hasNextPage && (
          <Button variant="quiet" size="small" className="w-full" onClick={() => fetchNextPage()}>
            {t('more')}
          </Button>
        )}
      </div>
    </>
  );
}
