import { usePortal, useViewer } from '@reunion/plugin-sdk/web';
import { ButtonLink, EmptyState, PageHeader } from '@reunion/ui';
import { Megaphone } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { Slot } from '../../features/plugins/slot.tsx';
import { FilterBar } from '../../features/report-list/filter-bar.tsx';
import { paramsOf, useListingFilters } from '../../features/report-list/listing-filters.ts';
import { ReportList } from '../../features/report-list/report-list.tsx';
import { listsHolding } from '../../features/report-list/report-lists.ts';
import { useCategoryWording } from '../../features/reports/use-category-wording.ts';
import {
  categoryInView,
  useOfferedCategories,
} from '../../features/reports/use-offered-categories.ts';
import { LISTED_STATUSES, SUBJECT_ICONS } from '../../features/reports/vocabulary.ts';
import { KeepLooking } from '../../features/saved-searches/keep-looking.tsx';
import { SaveSearch } from '../../features/saved-searches/save-search.tsx';
import { FilterChips } from '../../features/search/filter-chips.tsx';
import { ChosenFilter } from '../../features/search/filter-fields.tsx';
import { MoreFilters } from '../../features/search/more-filters.tsx';
import { SearchResults } from '../../features/search/search-results.tsx';

export default function ReportsPage(): ReactNode {
  const { t } = useTranslation(['app', 'search']);
  const filters = useListingFilters();
  const { user } = useViewer();
  const category = categoryInView(useOfferedCategories(), filters.category);
  const wording = useCategoryWording();
  const ownName =
    category?.subject === 'item' && category.key !== 'item' ? wording.name(category) : undefined;
  const everySubject = usePortal().subjects.length === Object.keys(SUBJECT_ICONS).length;
  const lists = listsHolding(category?.subject, filters.direction);
  // Filters would leave several lists empty. Only those that just name one list keep its heading.
  const isSearch = paramsOf(filters).some(
    ([name]) => lists.length > 1 || (name !== 'category' && name !== 'direction'),
  );

  // A search without a result makes its own offers, so the page's are hidden beside them.
  // On a phone the lead gives its room to the first result.
  return (
    <div className="group/page max-sm:[&_h1+p]:hidden">
      <PageHeader title={t('nav.browse')} lead={t(everySubject ? 'browse.lead' : 'offered.lead')}>
        {/* Everyone else has these in their menu. */}
        {!user && (
          <ul className="flex gap-2 *:rounded-xl *:border *:border-line *:bg-white max-lg:hidden">
            <Slot name="navigation" />
          </ul>
        )}
      </PageHeader>
      <FilterBar />
      <div className="mt-2 mb-6 flex flex-wrap items-center gap-2">
        <MoreFilters category={category}>
          <ChosenFilter
            name="status"
            label={t('search:status')}
            options={LISTED_STATUSES.map((value) => ({ value, label: t(`status.${value}`) }))}
          />
        </MoreFilters>
        <FilterChips filters={filters}>
          <Link to="/products" replace className="px-2 py-2.5 link">
            {t('browse.clear')}
          </Link>
          <div className="contents group-has-data-no-result/page:hidden">
            <SaveSearch key={JSON.stringify(filters)} filters={filters} />
          </div>
        </FilterChips>
      </div>
      <div className="mb-12 flex flex-col gap-10 sm:gap-14">
        {isSearch ? (
          <SearchResults filters={filters} nextSteps={<KeepLooking filters={filters} />} />
        ) : (
          lists.map((kind) => (
            <ReportList key={kind} kind={kind} filters={filters} title={ownName} />
          ))
        )}
      </div>
      <div className="group-has-data-no-result/page:hidden">
        <EmptyState
          as="h2"
          icon={Megaphone}
          title={t('browse.notListed')}
          description={t('browse.emptyHint')}
        >
          <ButtonLink to="/post">{t('nav.post')}</ButtonLink>
        </EmptyState>
      </div>
    </div>
  );
}
