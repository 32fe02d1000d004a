import type { CategoryDefinition } from '@reunion/contracts';
import { SelectField, useLabelText } from '@reunion/ui';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';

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
  const labelText = useLabelText();
  return (
    <SelectField
      name="category"
      label={t('report.category')}
      value={value ?? ''}
      onChange={({ target }) => onChange(target.value)}
    >
      {unset && <option value="">{unset}</option>}
      {categories.map(({ key, name }) => (
        <option key={key} value={key}>
          {labelText(name)}
        </option>
      ))}
    </SelectField>
  );
}
