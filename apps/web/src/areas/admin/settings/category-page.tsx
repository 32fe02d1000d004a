import { ErrorState, Loading, PageHeader, Skeleton } from '@reunion/ui';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useParams } from 'react-router-dom';
import { CategoryBuilder } from '../../../features/category-builder/category-builder.tsx';
import { editableCategoryQuery } from '../../../features/category-builder/queries.ts';
import { UpLink } from '../../../features/settings/settings-header.tsx';

export default function CategoryPage(): ReactNode {
  const { t } = useTranslation('settings');
  const { key = '' } = useParams();
  const { data, error, refetch } = useQuery(editableCategoryQuery(key));

  return (
    <>
      <UpLink to="/admin/categories">{t('categories.title')}</UpLink>
      {data && !error ? (
        <CategoryBuilder
          key={`${key} ${data.version}`}
          category={data}
          onReload={() => void refetch()}
        />
      ) : (
        <>
          <PageHeader title={t('categories.title')} />
          {error ? (
            <ErrorState error={error} onRetry={refetch} />
          ) : (
            <Loading>
              <Skeleton className="h-96" />
            </Loading>
          )}
        </>
      )}
    </>
  );
}
