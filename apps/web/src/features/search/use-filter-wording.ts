import { splitPlace } from '@reunion/contracts/place-filter';
import { useReportWording } from '@reunion/ui';
import { useQuery } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import { paramsOf } from '../report-list/listing-filters.ts';
import { PROPERTY_PREFIX } from '../report-list/url-filters.ts';
import { categoriesQuery, type ReportFilters } from '../reports/queries.ts';
import { useCategoryWording } from '../reports/use-category-wording.ts';

/** Puts each filter that is set into a few words. `name` is its name in the address. */
export function useFilterWording(filters: ReportFilters): { name: string; text: string }[] {
  const { t } = useTranslation(['search', 'app']);
  const wording = useCategoryWording();
  const { date } = useReportWording();
  const categories = useQuery(categoriesQuery).data ?? [];
  const category = categories.find(({ key }) => key === filters.category);

  // A link can hold anything.
  const dateText = (value: string): string =>
    /^\d{4}-\d\d-\d\d$/.test(value) && !Number.isNaN(Date.parse(value)) ? date(value) : value;

  function propertyText(name: string, value: string): string {
    const [key = '', end] = name.slice(PROPERTY_PREFIX.length).split('.');
    const property = (
      category ? [category] : categories.toSorted((a, b) => Number(b.enabled) - Number(a.enabled))
    )
      .flatMap(({ properties }) => properties)
      .find((own) => own.key === key);
    const label = property ? wording.label(property) : key;

    let shown = property?.options ? wording.value(property, value) : value;
    if (property?.type === 'boolean') shown = t(value === 'true' ? 'app:yes' : 'app:no');
    if (property?.type === 'date') shown = dateText(value);
    return t('chip', {
      label: end === 'from' || end === 'to' ? t(`range.${end}`, { label }) : label,
      value: shown,
    });
  }

  function textOf(name: string, value: string): string {
    const { direction, status = [] } = filters;
    if (name === 'q') return t('quoted', { value });
    if (name === 'category') return category ? wording.name(category) : value;
    if (name === 'direction' && direction) return t(`app:direction.${direction}`);
    if (name === 'status') return status.map((one) => t(`app:status.${one}`)).join(', ');
    if (name === 'place') return splitPlace(value).filter(Boolean).join(' › ');
    if (name === 'from' || name === 'to') return `${t(`app:browse.${name}`)} ${dateText(value)}`;
    return name.startsWith(PROPERTY_PREFIX) ? propertyText(name, value) : value;
  }

  return paramsOf(filters).map(([name, value]) => ({ name, text: textOf(name, value) }));
}
