import { api } from '@reunion/plugin-sdk/web';
import { EmptyState, PagedList, PageHeader } from '@reunion/ui';
import { useInfiniteQuery } from '@tanstack/react-query';
import { Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { DeletedReportRow } from '../../features/retention/deleted-report-row.tsx';

export default function DeletedReportsPage(): ReactNode {
  const { t } = useTranslation('retention');
  const query = useInfiniteQuery({
    queryKey: ['deleted-reports'],
    queryFn: ({ pageParam }) => api('GET /deleted-reports', { query: { cursor: pageParam } }),
    initialPageParam: '',
    getNextPageParam: ({ nextCursor }) => nextCursor,
    gcTime: 0,
  });

  return (
    <div className="max-w-3xl">
      <PageHeader title={t('deleted.title')} lead={t('deleted.lead')} />
      <PagedList
        query={query}
        moreLabel={t('deleted.more')}
        empty={<EmptyState icon={Trash2} title={t('deleted.empty')} />}
      >
        {(items) => (
          <ul className="divide-y divide-line card">
            {items.map((item) => (
              <DeletedReportRow
                key={item.report.id}
                {...item}
                onGone={() => void query.refetch()}
              />
            ))}
          </ul>
        )}
      </PagedList>
    </div>
  );
}
