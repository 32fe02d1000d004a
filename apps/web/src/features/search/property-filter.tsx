import type { CategoryDefinition, PropertyDefinition } from '@reunion/contracts';
import { audiencesOf, type Role } from '@reunion/contracts/roles';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { PROPERTY_PREFIX } from '../report-list/url-filters.ts';
import { useCategoryWording } from '../reports/use-category-wording.ts';
import { ChosenFilter, TypedFilter } from './filter-fields.tsx';

/** Names, numbers of documents and long texts are better served by the search box. */
export function filterableProperties(
  category: CategoryDefinition | undefined,
  role: Role,
): PropertyDefinition[] {
  return (category?.properties ?? []).filter(
    ({ visibility, type, searchable, matching }) =>
      audiencesOf(role).includes(visibility) &&
      type !== 'longText' &&
      !(searchable && (matching === 'name' || matching === 'identifier')),
  );
}

export function PropertyFilter({ property }: { property: PropertyDefinition }): ReactNode {
  const { t } = useTranslation(['search', 'app']);
  const wording = useCategoryWording();
  const { type, options = [] } = property;
  const field = { name: PROPERTY_PREFIX + property.key, label: wording.label(property) };

  switch (type) {
    case 'number':
    case 'date':
      return (
        <div className="col-span-2 grid grid-cols-2 gap-3">
          {(['from', 'to'] as const).map((end) => (
            <TypedFilter
              key={end}
              type={type}
              name={`${field.name}.${end}`}
              label={t(`range.${end}`, { label: field.label })}
            />
          ))}
        </div>
      );
    case 'boolean':
      return (
        <ChosenFilter
          {...field}
          options={[
            { value: 'true', label: t('app:yes') },
            { value: 'false', label: t('app:no') },
          ]}
        />
      );
    case 'select':
    case 'multiSelect':
      return (
        <ChosenFilter
          {...field}
          options={options.map((value) => ({ value, label: wording.value(property, value) }))}
        />
      );
    default:
      return <TypedFilter {...field} type="text" />;
  }
}
