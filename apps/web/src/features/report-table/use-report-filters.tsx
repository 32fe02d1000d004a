import { NO_OFFICE } from '@reunion/contracts';
import { FilterSelect, type TableUrlState } from '@reunion/ui/table';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useSearchParams } from 'react-router-dom';
import { OfficeFilter, useOfficeInView } from '../offices/office-filter.tsx';
import { useMoreFilters } from '../report-list/listing-filters.ts';
import { useUrlFilters } from '../report-list/url-filters.ts';
import type { ReportFilters } from '../reports/queries.ts';
import { useCategoryWording } from '../reports/use-category-wording.ts';
import { DIRECTIONS, STATUSES } from '../reports/vocabulary.ts';
import { FilterChips } from '../search/filter-chips.tsx';
import { MoreFilters } from '../search/more-filters.tsx';
import { type ReportScreen, SCOPES } from './screens.ts';
import { useTableCategory } from './use-table-category.ts';

interface ScreenFilters {
  filters: ReportFilters;
  controls: ReactNode;
  /** Whether the person has narrowed the screen's list. */
  narrowed: boolean;
}

export function useReportFilters(screen: ReportScreen, urlState: TableUrlState): ScreenFilters {
  const { t } = useTranslation(['admin', 'app']);
  const wording = useCategoryWording();
  const [params] = useSearchParams();
  const scope = SCOPES[screen];
  const { categories, category: inView } = useTableCategory(screen);

  const category = params.get('category') ?? undefined;
  const direction = urlState.chosen('direction', DIRECTIONS);
  const status = urlState.chosen('status', STATUSES);
  const onlyStatus = scope.status ?? status;
  const more = useMoreFilters();
  const { setFilter } = useUrlFilters();
  const office = useOfficeInView();
  // A table of found things is what the office holds. The others also have what is at no office.
  const ofStock =
    (scope.direction ?? direction) === 'found' && scope.subject && scope.subject !== 'person';
  const filters = {
    ...urlState.query,
    ...more,
    ...(ofStock || office === NO_OFFICE ? { office } : { desk: office }),
    category,
    subject: scope.subject,
    direction: scope.direction ?? direction,
    status: onlyStatus ? [onlyStatus] : STATUSES,
  };

  return {
    filters,
    narrowed: [urlState.query.q, category, direction, status, ...Object.values(more)].some(Boolean),
    controls: (
      <>
        <OfficeFilter compact />
        <FilterSelect
          label={t('columns.status')}
          value={status}
          unset={t('reports.anyStatus')}
          options={STATUSES.map((value) => ({ value, label: t(`app:status.${value}`) }))}
          onChange={(value) => urlState.change({ status: value })}
        />
        {!scope.direction && (
          <FilterSelect
            label={t('reports.direction')}
            value={direction}
            unset={t('reports.anyDirection')}
            options={DIRECTIONS.map((value) => ({ value, label: t(`app:direction.${value}`) }))}
            onChange={(value) => urlState.change({ direction: value })}
          />
        )}
        {(categories.length > 1 || category) && (
          <FilterSelect
            label={t('reports.category')}
            value={category}
            unset={t('reports.anyCategory')}
            options={categories.map((one) => ({
              value: one.key,
              label: one.enabled
                ? wording.name(one)
                : t('app:offered.off', { name: wording.name(one) }),
            }))}
            onChange={(value) => setFilter('category', value)}
          />
        )}
        <MoreFilters category={inView} />
        <FilterChips filters={more} />
      </>
    ),
  };
}
