import { MAX_SAVED_SEARCHES } from '@reunion/contracts/limits';
import { ButtonLink, EmptyState, ErrorState, Loading, PageHeader, Skeleton } from '@reunion/ui';
import { useQuery } from '@tanstack/react-query';
import { BellPlus } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { savedSearchesQuery } from '../../features/saved-searches/queries.ts';
import { SavedSearchCard } from '../../features/saved-searches/saved-search-card.tsx';

function SavedSearches(): ReactNode {
  const { t } = useTranslation(['search', 'app']);
  const { data: searches, error, refetch } = useQuery(savedSearchesQuery);

  if (!searches) {
    if (error) return <ErrorState error={error} onRetry={refetch} />;
    return (
      <Loading>
        <Skeleton className="h-24" />
      </Loading>
    );
  }
  if (searches.length === 0) {
    return (
      <EmptyState icon={BellPlus} title={t('saved.empty')} description={t('saved.emptyHint')}>
        <ButtonLink to="/products">{t('app:nav.browse')}</ButtonLink>
      </EmptyState>
    );
  }
  return (
    <ul className="space-y-3">
      {searches.map((search) => (
        <SavedSearchCard key={search.id} search={search} />
      ))}
    </ul>
  );
}

export default function SearchesPage(): ReactNode {
  const { t } = useTranslation('search');
  return (
    <div className="max-w-3xl">
      <PageHeader title={t('saved.title')} lead={t('saved.lead', { max: MAX_SAVED_SEARCHES })} />
      <SavedSearches />
    </div>
  );
}
