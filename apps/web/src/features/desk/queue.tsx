import type { Page, ReportView } from '@reunion/contracts';
import {
  Button,
  classes,
  EmptyState,
  ErrorNotice,
  ErrorState,
  Loading,
  Notice,
  Skeleton,
} from '@reunion/ui';
import {
  type InfiniteData,
  useInfiniteQuery,
  type UseInfiniteQueryOptions,
  useIsMutating,
} from '@tanstack/react-query';
import { CheckCheck } from 'lucide-react';
import { type ReactNode, useEffect, useId, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { itemsOf } from '../casework/queries.ts';
import { keyProps, Shortcut } from '../casework/shortcut.tsx';
import { VerdictLine } from '../casework/verdict-line.tsx';
import type { Verdict } from '../decisions/decision.ts';
import { OutdatedNotice } from '../decisions/outdated-notice.tsx';
import { EntryHeader } from './entry-header.tsx';
import { QueueList, type Summary } from './queue-list.tsx';
import type { QueueName } from './queues.ts';
import { useCurrentEntry } from './use-current-entry.ts';
import { useEntryFocus } from './use-entry-focus.ts';

export interface EntryProps<Item> {
  item: Item;
  onDecided: (verdict: Verdict) => void;
  onOutdated: () => void;
}

interface QueueProps<Item> {
  name: QueueName | 'rejected';
  /** Run here, so that catching up after a decision reads the reloaded list and not a stale prop. */
  source: UseInfiniteQueryOptions<Page<Item>, Error, InfiniteData<Page<Item>>, string[], string>;
  summarise: (item: Item) => Summary;
  /** Those that a decision on an entry rests on. */
  reportsOf: (item: Item) => ReportView[];
  Entry: (props: EntryProps<Item>) => ReactNode;
  /** Stands above the list. */
  views?: ReactNode;
  /** Picks the entry that a link was meant for. */
  opensAt?: (item: Item) => boolean;
}

/** On a phone the buttons are far below the notice. */
function reveal(notice: HTMLElement | null): void {
  notice?.scrollIntoView({ block: 'nearest' });
}

/** A list of what waits, beside the entry that is being dealt with. */
export function Queue<Item extends { id: string }>(props: QueueProps<Item>): ReactNode {
  const { name, source, summarise, reportsOf, Entry, views, opensAt } = props;
  const { t } = useTranslation('desk');
  const query = useInfiniteQuery(source);
  const list = { items: itemsOf(query.data), fresh: query.isFetchedAfterMount };
  const {
    current,
    entries: items,
    position,
    behind,
    ...move
  } = useCurrentEntry(name, list, reportsOf);
  // Only on arrival, so that no later load moves the clerk to another entry.
  const [arrived, setArrived] = useState(!opensAt);
  if (opensAt && !arrived && list.fresh) {
    setArrived(true);
    const wanted = list.items.find(opensAt);
    if (wanted) move.choose(wanted.id);
  }
  // The entry as it was when a decision on it came too late.
  const [missed, setMissed] = useState<Item>();
  // The clerk's own decision also changes the entry, before it is done.
  const overtaken = useIsMutating() === 0 && behind;
  const outdated = overtaken ? current : missed;
  const [last, setLast] = useState<{ verdict: Verdict; id: string } | null>(null);
  const focus = useEntryFocus(current?.id);
  const titleId = useId();

  const { hasNextPage, isFetching, isError, fetchNextPage } = query;
  const nearEnd = hasNextPage && !isFetching && !isError && position >= items.length - 3;
  useEffect(() => {
    if (nearEnd) void fetchNextPage();
  }, [nearEnd, fetchNextPage]);

  function choose(id: string): void {
    setMissed(undefined);
    move.choose(id);
  }

  function catchUp(item: Item | undefined, verdict?: Verdict): void {
    setMissed(verdict ? undefined : item);
    setLast(verdict && item ? { verdict, id: item.id } : null);
    move.catchUp();
  }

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
      {outdated && (
        <div key={outdated.id} ref={reveal} className="scroll-mt-20 space-y-2">
          <OutdatedNotice
            seen={reportsOf(outdated)}
            otherwise={
              <Notice tone="warning" title={summarise(outdated).title}>
                {t(name === 'calls' ? 'calls.gone' : 'gone')}
              </Notice>
            }
          />
          {overtaken && (
            <Button variant="secondary" {...keyProps('u')} onClick={() => catchUp(current)}>
              {t('catchUp')} <Shortcut>u</Shortcut>
            </Button>
          )}
        </div>
      )}
      <div
        className={classes(
          'grid grid-cols-1 items-start gap-3',
          current && 'lg:grid-cols-[15rem_minmax(0,1fr)]',
        )}
      >
        {current && (
          <QueueList
            entries={items.map((item) => ({
              id: item.id,
              urgent: reportsOf(item).some(({ urgent, deathUntold }) => urgent && !deathUntold),
              ...summarise(item),
            }))}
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
              <Entry
                item={current}
                onDecided={(verdict) => catchUp(current, verdict)}
                onOutdated={() => catchUp(current)}
              />
            </>
          ) : (
            standIn()
          )}
        </section>
      </div>
    </div>
  );
}
