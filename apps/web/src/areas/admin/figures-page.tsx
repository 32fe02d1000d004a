import type { CategoryDefinition } from '@reunion/contracts';
import { api } from '@reunion/plugin-sdk/web';
import { classes, ErrorState, Loading, PageHeader, Skeleton } from '@reunion/ui';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { FiguresDownloads } from '../../features/figures/figures-downloads.tsx';
import { FiguresFilterBar } from '../../features/figures/figures-filter-bar.tsx';
import { FiguresReport } from '../../features/figures/figures-report.tsx';
import { useFiguresFilters } from '../../features/figures/use-figures-filters.ts';
import { WithCategories } from '../../features/reports/with-categories.tsx';

function ChosenFigures({ categories }: { categories: CategoryDefinition[] }): ReactNode {
  const query = useFiguresFilters();
  const { data, error, refetch, isPlaceholderData } = useQuery({
    queryKey: ['figures', query],
    queryFn: () => api('GET /figures', { query }),
    placeholderData: keepPreviousData,
    staleTime: 0,
  });

  if (error) return <ErrorState error={error} onRetry={refetch} />;
  if (!data) {
    return (
      <Loading>
        <Skeleton className="h-96" />
      </Loading>
    );
  }
  // Until the new ones come, the old figures must not pass for them.
  return (
    <div aria-busy={isPlaceholderData} className={classes(isPlaceholderData && 'opacity-40')}>
      <FiguresReport figures={data} categories={categories} />
    </div>
  );
}

export default function FiguresPage(): ReactNode {
  const { t } = useTranslation('figures');
  return (
    <>
      <PageHeader title={t('title')}>
        <FiguresDownloads />
      </PageHeader>
      <WithCategories>
        {(categories) => (
          <div className="space-y-5">
            <FiguresFilterBar categories={categories} />
            <ChosenFigures categories={categories} />
          </div>
        )}
      </WithCategories>
    </>
  );
}
