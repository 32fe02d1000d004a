import type { InfiniteData, UseInfiniteQueryResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Button } from './button.tsx';
import { ErrorNotice, ErrorState } from './error-state.tsx';
import { Loading, Skeleton } from './loading.tsx';

interface PagedListProps<Item> {
  query: UseInfiniteQueryResult<InfiniteData<{ items: Item[] }>>;
  empty?: ReactNode;
  moreLabel: string;
  children: (items: Item[]) => ReactNode;
}

/** The loading, error and empty states of a list, and the button for its next page. */
export function PagedList<Item>({
  query,
  empty,
  moreLabel,
  children,
}: PagedListProps<Item>): ReactNode {
  const items = query.data?.pages.flatMap((page) => page.items);
  if (!items) {
    if (query.error) return <ErrorState error={query.error} onRetry={query.refetch} />;
    return (
      <Loading>
        <Skeleton className="h-24" />
      </Loading>
    );
  }
  if (items.length === 0) return empty;
  return (
    <div className="space-y-4">
      {children(items)}
      {query.isFetchNextPageError && <ErrorNotice error={query.error} />}
      {query.hasNextPage && (
        <Button
          variant="secondary"
          busy={query.isFetchingNextPage}
          onClick={() => query.fetchNextPage()}
        >
          {moreLabel}
        </Button>
      )}
    </div>
  );
}
