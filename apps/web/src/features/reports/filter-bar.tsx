import { SelectField, useLabelText } from '@reunion/ui';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { categoriesQuery } from './queries.ts';
import { SearchBox } from './search-box.tsx';
import { useUrlFilters } from './url-filters.ts';
import { DIRECTIONS } from './vocabulary.ts';

/** `children` are further filters. */
export function FilterBar({ children }: { children?: ReactNode }): ReactNode {
  const { t } = useTranslation();
  const labelText = useLabelText();
  const { filters, setFilter } = useUrlFilters();
  const categories = useQuery(categoriesQuery).data;

  return (
    <search className="mb-6 grid grid-cols-2 gap-3 md:auto-cols-fr md:grid-flow-col md:grid-cols-none dense:mb-4">
      <div className="col-span-2">
        <SearchBox value={filters.q ?? ''} onSearch={(text) => setFilter('q', text)} />
      </div>
      <SelectField
        name="category"
        label={t('report.category')}
        value={filters.category ?? ''}
        onChange={({ target }) => setFilter('category', target.value)}
      >
        <option value="">{t('browse.all')}</option>
        {categories?.map(({ key, name }) => (
          <option key={key} value={key}>
            {labelText(name)}
          </option>
        ))}
      </SelectField>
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
      {children}
    </search>
  );
}
