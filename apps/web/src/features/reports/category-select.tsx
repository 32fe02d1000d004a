import type { CategoryDefinition } from '@reunion/contracts';
import { SelectField } from '@reunion/ui';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useCategoryWording } from './use-category-wording.ts';

interface CategorySelectProps {
  categories: CategoryDefinition[];
  value: string | undefined;
  /** The name of the empty choice. Without it, one of the categories always holds. */
  unset?: string;
  onChange: (key: string) => void;
}

export function CategorySelect({
  categories,
  value,
  unset,
  onChange,
}: CategorySelectProps): ReactNode {
  const { t } = useTranslation();
  const wording = useCategoryWording();
  return (
    <SelectField
      name="category"
      label={t('report.category')}
      value={value ?? ''}
      onChange={({ target }) => onChange(target.value)}
    >
      {unset && <option value="">{unset}</option>}
      {categories.map((category) => (
        <option key={category.key} value={category.key}>
          {wording.name(category)}
        </option>
      ))}
    </SelectField>
  );
}
