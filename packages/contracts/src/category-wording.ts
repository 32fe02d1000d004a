import { type DateStyle, formatDate } from './calendar.ts';
import type { CategoryDefinition, PropertyDefinition } from './categories.ts';
import { isLanguage } from './languages.ts';
import type { PropertyValue } from './property-values.ts';

export interface CategoryWording {
  name: (category: Pick<CategoryDefinition, 'name' | 'translations'>) => string;
  label: (property: Pick<PropertyDefinition, 'label' | 'translations'>) => string;
  /** A stored value, or one option. Empty if there is none. */
  value: (property: PropertyDefinition, value: PropertyValue | undefined) => string;
}

/** Puts what a tenant has defined into the reader's language, given the built-in labels in it. */
export function categoryWording(
  style: DateStyle,
  builtInLabels: Record<string, string>,
): CategoryWording {
  const { language } = style;
  const builtIn = new Map(Object.entries(builtInLabels));
  const label: CategoryWording['label'] = (named) =>
    (isLanguage(language) && named.translations?.[language]) ||
    (builtIn.get(named.label) ?? named.label);

  return {
    label,
    name: ({ name, translations }) => label({ label: name, translations }),
    value({ type, optionLabels }, value) {
      if (value === undefined) return '';
      if (typeof value === 'boolean') return label({ label: value ? 'Yes' : 'No' });
      if (type === 'date') return formatDate(String(value), style);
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
