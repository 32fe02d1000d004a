import type { CategoryDefinition, ReportView } from '@reunion/contracts';
import { isProblem } from '@reunion/plugin-sdk/web';
import { ButtonLink, EmptyState, ErrorState, Loading, Skeleton } from '@reunion/ui';
import { usePrefetchQuery, useQuery } from '@tanstack/react-query';
import { SearchX } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { categoriesQuery, reportQuery } from './queries.ts';
import { WithCategories } from './with-categories.tsx';

interface WithReportProps {
  id: string;
  children: (report: ReportView, category: CategoryDefinition) => ReactNode;
}

/** Shows the loading, missing and error states of one report, and then its children. */
export function WithReport({ id, children }: WithReportProps): ReactNode {
  const { t } = useTranslation();
  usePrefetchQuery(categoriesQuery);
  const { data: report, error, refetch } = useQuery(reportQuery(id));

  const missing = (
    <EmptyState as="h1" icon={SearchX} title={t('report.gone')} description={t('report.goneHint')}>
      <ButtonLink to="/products">{t('nav.browse')}</ButtonLink>
    </EmptyState>
  );
  if (isProblem(error, 'not_found', 'invalid_input')) return missing;
  if (report) {
    return (
      <WithCategories>
        {(categories) => {
          const category = categories.find(({ key }) => key === report.category);
          return category ? children(report, category) : missing;
        }}
      </WithCategories>
    );
  }
  if (error) return <ErrorState error={error} onRetry={refetch} />;
  return (
    <Loading>
      <Skeleton className="h-96" />
    </Loading>
  );
}
