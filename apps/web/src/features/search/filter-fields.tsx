import { SelectField, TextField } from '@reunion/ui';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useSearchParams } from 'react-router-dom';
import { useUrlFilters } from '../report-list/url-filters.ts';
import { useDebouncedFilter } from '../report-list/use-debounced-filter.ts';

interface FilterProps {
  /** In the address. */
  name: string;
  label: string;
}

export function TypedFilter({
  type,
  ...field
}: FilterProps & { type: 'text' | 'number' | 'date' }): ReactNode {
  const [value, setValue] = useDebouncedFilter(field.name);
  return (
    <TextField
      {...field}
      type={type}
      step={type === 'number' ? 'any' : undefined}
      maxLength={200}
      autoComplete="off"
      value={value}
      onChange={({ target }) => setValue(target.value)}
    />
  );
}

export function ChosenFilter({
  options,
  ...field
}: FilterProps & { options: { value: string; label: string }[] }): ReactNode {
  const { t } = useTranslation();
  const [params] = useSearchParams();
  const { setFilter } = useUrlFilters();
  return (
    <SelectField
      {...field}
      value={params.get(field.name) ?? ''}
      onChange={({ target }) => setFilter(field.name, target.value)}
    >
      <option value="">{t('browse.all')}</option>
      {options.map(({ value, label }) => (
        <option key={value} value={value}>
          {label}
        </option>
      ))}
    </SelectField>
  );
}
