import { classes, EmptyState, ErrorNotice, ErrorState, Loading, Skeleton } from '@reunion/ui';
import type { InfiniteData, UseInfiniteQueryResult } from '@tanstack/react-query';
import { CheckCheck } from 'lucide-react';
import { type ReactNode, useEffect, useId, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Verdict } from '../casework/decision.ts';
import { itemsOf } from '../casework/queries.ts';
import { VerdictLine } from '../casework/verdict-line.tsx';
import { EntryHeader } from './entry-header.tsx';
import { QueueList, type Summary } from './queue-list.tsx';
import type { QueueName } from './queues.ts';
import { useCurrentEntry } from './use-current-entry.ts';
import { useEntryFocus } from './use-entry-focus.ts';

export interface EntryProps<Item> {
  item: Item;
  onDecided: (verdict: Verdict) => void;
}

interface QueueProps<Item> {
  name: QueueName | 'confirmed' | 'rejected';
  query: UseInfiniteQueryResult<InfiniteData<{ items: Item[] }>>;
  summarise: (item: Item) => Summary;
  Entry: (props: EntryProps<Item>) => ReactNode;
  /** Stands above the list. */
  views?: ReactNode;
}

/** A list of what waits, beside the entry that is being dealt with. */
export function Queue<Item extends { id: string }>(props: QueueProps<Item>): ReactNode {
  const { name, query, summarise, Entry, views } = props;
  const { t } = useTranslation('desk');
  const items = itemsOf(query.data);
  const { current, position, choose } = useCurrentEntry(name, items);
  const [last, setLast] = useState<{ verdict: Verdict; id: string } | null>(null);
  const focus = useEntryFocus(current?.id);
  const titleId = useId();

  const { hasNextPage, isFetching, isError, fetchNextPage } = query;
  const nearEnd = hasNextPage && !isFetching && !isError && position >= items.length - 3;
  useEffect(() => {
    if (nearEnd) void fetchNextPage();
  }, [nearEnd, fetchNextPage]);

  function standIn(): ReactNode {
    if (query.error) return <ErrorState error={query.error} onRetry={query.refetch} />;
    if (query.data) {
      const texts = { title: t(`empty.${name}.title`), description: t(`empty.${name}.hint`) };
      return <EmptyState icon={CheckCheck} {...texts} />;
    }
    return (
      <Loading>
        <Skeleton className="h-96" />
      </Loading>
    );
  }

  return (
    <div data-queue className="space-y-2">
      <div className="flex flex-wrap items-center gap-x-4 gap-y-1 lg:min-h-8">
        {views}
        <VerdictLine
          verdict={last?.verdict ?? null}
          undoKey="z"
          onUndone={(verdict) => {
            if (!last) return;
            choose(last.id);
            setLast({ verdict, id: last.id });
          }}
        />
      </div>
      {current && <ErrorNotice title={t('stale')} error={query.error} />}
      <div
        className={classes(
          'grid grid-cols-1 items-start gap-3',
          current && 'lg:grid-cols-[15rem_minmax(0,1fr)]',
        )}
      >
        {current && (
          <QueueList
            entries={items.map((item) => ({ id: item.id, ...summarise(item) }))}
            currentId={current.id}
            onChoose={choose}
          />
        )}
        <section
          key={current?.id}
          ref={focus}
          data-entry
          tabIndex={-1}
          aria-labelledby={current && titleId}
          className={classes(current && 'card dense:rounded-xl')}
        >
          {current ? (
            <>
              <EntryHeader
                titleId={titleId}
                title={summarise(current).title}
                ids={items.map(({ id }) => id)}
                position={position}
                hasMore={hasNextPage}
                onChoose={choose}
              />
              <Entry item={current} onDecided={(verdict) => setLast({ verdict, id: current.id })} />
            </>
          ) : (
            standIn()
          )}
        </section>
      </div>
    </div>
  );
}
