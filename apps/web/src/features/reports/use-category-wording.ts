import type { CategoryDefinition, PropertyDefinition, PropertyValue } from '@reunion/contracts';
import { isLanguage } from '@reunion/contracts/languages';
import { useDateText, useLabelText } from '@reunion/ui';
import { useTranslation } from 'react-i18next';

export interface CategoryWording {
  name: (category: Pick<CategoryDefinition, 'name' | 'translations'>) => string;
  label: (property: Pick<PropertyDefinition, 'label' | 'translations'>) => string;
  /** A stored value, or one option. Empty if there is none. */
  value: (property: PropertyDefinition, value: PropertyValue | undefined) => string;
}

/** Puts what a tenant has defined into the reader's language. */
export function useCategoryWording(): CategoryWording {
  const { t, i18n } = useTranslation();
  const labelText = useLabelText();
  const dateText = useDateText();

  const label: CategoryWording['label'] = (named) =>
    (isLanguage(i18n.language) && named.translations?.[i18n.language]) || labelText(named.label);

  return {
    label,
    name: ({ name, translations }) => label({ label: name, translations }),
    value({ type, optionLabels }, value) {
      if (value === undefined) return '';
      if (typeof value === 'boolean') return t(value ? 'yes' : 'no');
      if (type === 'date') return dateText(String(value));
      if (type !== 'select' && type !== 'multiSelect') return String(value);
      return [value]
        .flat()
        .map((option) =>
          label(optionLabels?.find((one) => one.value === option) ?? { label: String(option) }),
        )
        .join(', ');
    },
  };
}
