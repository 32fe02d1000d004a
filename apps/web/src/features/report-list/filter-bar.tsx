import { SelectField } from '@reunion/ui';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { CategorySelect } from '../reports/category-select.tsx';
import { useOfferedCategories } from '../reports/use-offered-categories.ts';
import { DIRECTIONS } from '../reports/vocabulary.ts';
import { SearchBox } from './search-box.tsx';
import { useUrlFilters } from './url-filters.ts';

export function FilterBar(): ReactNode {
  const { t } = useTranslation();
  const { filters, setFilter } = useUrlFilters();

  return (
    <search className="grid grid-cols-2 gap-3 md:grid-cols-4">
      <SearchBox value={filters.q ?? ''} onSearch={(text) => setFilter('q', text)} />
      <CategorySelect
        categories={useOfferedCategories()}
        value={filters.category}
        unset={t('browse.all')}
        onChange={(key) => setFilter('category', key)}
      />
      <SelectField
        name="direction"
        label={t('report.direction')}
        value={filters.direction ?? ''}
        onChange={({ target }) => setFilter('direction', target.value)}
      >
        <option value="">{t('browse.both')}</option>
        {DIRECTIONS.map((direction) => (
          <option key={direction} value={direction}>
            {t(`direction.${direction}`)}
          </option>
        ))}
      </SelectField>
    </search>
  );
}
