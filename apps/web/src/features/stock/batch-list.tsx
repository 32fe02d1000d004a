import type { BatchView } from '@reunion/contracts';
import { useTimeText } from '@reunion/plugin-sdk/web';
import { EmptyState, PagedList } from '@reunion/ui';
import type { InfiniteData, UseInfiniteQueryResult } from '@tanstack/react-query';
import { Inbox } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';

interface BatchListProps<Batch> {
  kind: 'transfers' | 'stocktakes' | 'disposals';
  query: UseInfiniteQueryResult<InfiniteData<{ items: Batch[] }>>;
  empty?: string;
  /** Added to each link. */
  search?: string;
  describe: (batch: Batch) => string;
  badge?: (batch: Batch) => ReactNode;
}

export function BatchList<Batch extends BatchView>(props: BatchListProps<Batch>): ReactNode {
  const { kind, query, empty, search = '', describe, badge } = props;
  const { t } = useTranslation('stock');
  const timeText = useTimeText();

  function row(batch: Batch): ReactNode {
    const { id, number, count, createdAt, clerk } = batch;
    return (
      <li key={id} className="relative flex items-center justify-between gap-3 px-4 py-3">
        <div className="min-w-0 wrap-anywhere">
          <Link to={`/admin/stock/${kind}/${id}${search}`} className="stretched link">
            {t(`${kind}.one`, { number })}
          </Link>
          <p>{describe(batch)}</p>
          <p className="text-sm text-muted">
            {[t('things', { count }), timeText(createdAt), clerk].filter(Boolean).join(' · ')}
          </p>
        </div>
        {badge?.(batch)}
      </li>
    );
  }

  return (
    <PagedList
      query={query}
      moreLabel={t('more')}
      empty={<EmptyState icon={Inbox} title={empty ?? t(`${kind}.empty`)} />}
    >
      {(batches) => (
        <ul className="divide-y divide-line card dense:rounded-xl">{batches.map(row)}</ul>
      )}
    </PagedList>
  );
}
