import type { CategoryDefinition } from '@reunion/contracts';
import { SelectField, useDateText } from '@reunion/ui';
import { useTableUrlState } from '@reunion/ui/table';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { OfficeFilter } from '../offices/office-filter.tsx';
import { useCategoryWording } from '../reports/use-category-wording.ts';
import { useFiguresFilters, useMonths } from './use-figures-filters.ts';

export function FiguresFilterBar({ categories }: { categories: CategoryDefinition[] }): ReactNode {
  const { t } = useTranslation('figures');
  const { change } = useTableUrlState([]);
  const { from, to, category } = useFiguresFilters();
  const monthText = useDateText('short');
  const wording = useCategoryWording();
  const months = useMonths().map((month) => (
    <option key={month} value={month}>
      {monthText(month)}
    </option>
  ));

  // One end that passes the other takes it along.
  return (
    <div className="grid max-w-4xl grid-cols-2 gap-3 md:grid-cols-4">
      <SelectField
        name="from"
        label={t('from')}
        value={from}
        onChange={({ target: { value } }) => change({ from: value, to: value > to ? value : to })}
      >
        {months}
      </SelectField>
      <SelectField
        name="to"
        label={t('to')}
        value={to}
        onChange={({ target: { value } }) =>
          change({ from: value < from ? value : from, to: value })
        }
      >
        {months}
      </SelectField>
      <OfficeFilter />
      <SelectField
        name="category"
        label={t('category')}
        value={category ?? ''}
        onChange={({ target }) => change({ category: target.value })}
      >
        <option value="">{t('allCategories')}</option>
        {categories
          .filter(({ subject }) => subject !== 'person')
          .map((one) => (
            <option key={one.key} value={one.key}>
              {wording.name(one)}
            </option>
          ))}
      </SelectField>
    </div>
  );
}
