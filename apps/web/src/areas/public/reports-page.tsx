import { ButtonLink, EmptyState, PageHeader } from '@reunion/ui';
import { useQuery } from '@tanstack/react-query';
import { Megaphone } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { DateAndPlaceFilters } from '../../features/reports/date-and-place-filters.tsx';
import { FilterBar } from '../../features/reports/filter-bar.tsx';
import { useListingFilters } from '../../features/reports/listing-filters.ts';
import { categoriesQuery } from '../../features/reports/queries.ts';
import { ReportList } from '../../features/reports/report-list.tsx';
import { listsHolding } from '../../features/reports/report-lists.ts';

export default function ReportsPage(): ReactNode {
  const { t } = useTranslation();
  const filters = useListingFilters();
  const category = useQuery(categoriesQuery).data?.find(({ key }) => key === filters.category);

  return (
    <>
      <PageHeader title={t('nav.browse')} lead={t('browse.lead')} />
      <FilterBar />
      <div className="relative -mt-3 mb-6">
        <DateAndPlaceFilters />
        {Object.values(filters).some(Boolean) && (
          <Link to="/products" replace className="absolute top-0 right-0 py-2.5 link">
            {t('browse.clear')}
          </Link>
        )}
      </div>
      <div className="space-y-10 sm:space-y-14">
        {listsHolding(category?.subject, filters.direction).map((kind) => (
          <ReportList key={kind} kind={kind} filters={filters} />
        ))}
        <EmptyState
          as="h2"
          icon={Megaphone}
          title={t('browse.notListed')}
          description={t('browse.emptyHint')}
        >
          <ButtonLink to="/post">{t('nav.post')}</ButtonLink>
        </EmptyState>
      </div>
    </>
  );
}
