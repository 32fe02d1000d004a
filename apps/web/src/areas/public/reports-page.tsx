import { useViewer } from '@reunion/plugin-sdk/web';
import { ButtonLink, classes, EmptyState, PageHeader } from '@reunion/ui';
import { useQuery } from '@tanstack/react-query';
import { Megaphone } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { Slot } from '../../features/plugins/slot.tsx';
import { DateAndPlaceFilters } from '../../features/reports/date-and-place-filters.tsx';
import { FilterBar } from '../../features/reports/filter-bar.tsx';
import { useListingFilters } from '../../features/reports/listing-filters.ts';
import { categoriesQuery } from '../../features/reports/queries.ts';
import { ReportList } from '../../features/reports/report-list.tsx';
import { listsHolding } from '../../features/reports/report-lists.ts';

export default function ReportsPage(): ReactNode {
  const { t } = useTranslation();
  const filters = useListingFilters();
  const filtered = Object.values(filters).some(Boolean);
  const { user } = useViewer();
  const category = useQuery(categoriesQuery).data?.find(({ key }) => key === filters.category);

  return (
    <>
      <PageHeader title={t('nav.browse')} lead={t('browse.lead')}>
        {/* Everyone else has these in their menu. */}
        {!user && (
          <ul className="flex gap-2 *:rounded-xl *:border *:border-line *:bg-white max-lg:hidden">
            <Slot name="navigation" />
          </ul>
        )}
      </PageHeader>
      <FilterBar />
      <div className="relative -mt-3 mb-6">
        <DateAndPlaceFilters />
        {filtered && (
          <Link to="/products" replace className="absolute top-0 right-0 py-2.5 link">
            {t('browse.clear')}
          </Link>
        )}
      </div>
      {/* What a search finds goes above the lists that it leaves empty. */}
      <div
        className={classes(
          'mb-12 flex flex-col gap-10 sm:gap-14',
          filtered && '*:has-data-empty:order-last',
        )}
      >
        {listsHolding(category?.subject, filters.direction).map((kind) => (
          <ReportList key={kind} kind={kind} filters={filters} />
        ))}
      </div>
      <EmptyState
        as="h2"
        icon={Megaphone}
        title={t('browse.notListed')}
        description={t('browse.emptyHint')}
      >
        <ButtonLink to="/post">{t('nav.post')}</ButtonLink>
      </EmptyState>
    </>
  );
}
