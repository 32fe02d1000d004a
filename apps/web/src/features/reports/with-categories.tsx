import type { CategoryDefinition } from '@reunion/contracts';
import { ErrorState, Loading, Skeleton } from '@reunion/ui';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { categoriesQuery } from './queries.ts';

interface WithCategoriesProps {
  children: (categories: CategoryDefinition[]) => ReactNode;
}

/** Shows the loading and error states of the categories, and then its children. */
export function WithCategories({ children }: WithCategoriesProps): ReactNode {
  const { data, error, refetch } = useQuery(categoriesQuery);
  if (data) return children(data);
  if (error) return <ErrorState error={error} onRetry={refetch} />;
  return (
    <Loading>
      <Skeleton className="h-96" />
    </Loading>
  );
}
