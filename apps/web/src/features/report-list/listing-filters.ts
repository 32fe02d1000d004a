import { useSearchParams } from 'react-router-dom';
import type { ReportFilters } from '../reports/queries.ts';
import { LISTED_STATUSES } from '../reports/vocabulary.ts';
import { PROPERTY_PREFIX, useUrlFilters } from './url-filters.ts';

/** The filters that are folded away. A date that a link has garbled is left out. */
export function useMoreFilters(): Pick<ReportFilters, 'from' | 'to' | 'place' | 'properties'> {
  const [params] = useSearchParams();
  const date = (name: string): string | undefined =>
    params.get(name)?.match(/^(19|[2-9]\d)\d\d-\d\d-\d\d$/)?.[0];
  const properties = [...params].flatMap(([name, value]): [string, string][] =>
    name.startsWith(PROPERTY_PREFIX) && value.trim()
      ? [[name.slice(PROPERTY_PREFIX.length), value]]
      : [],
  );
  return {
    from: date('from'),
    to: date('to'),
    place: params.get('place') ?? undefined,
    properties: properties.length > 0 ? Object.fromEntries(properties) : undefined,
  };
}

/** The filters of the public listing page. */
export function useListingFilters(): ReportFilters {
  const [params] = useSearchParams();
  const status = LISTED_STATUSES.find((listed) => listed === params.get('status'));
  return { ...useUrlFilters().filters, status: status && [status], ...useMoreFilters() };
}

/** The filters that are set, by their names in an address. */
export function paramsOf(filters: ReportFilters): [name: string, value: string][] {
  const { q, category, subject, direction, status, from, to, place, properties = {} } = filters;
  const plain = { q, category, subject, direction, status: status?.join(), from, to, place };
  return [
    ...Object.entries(plain).flatMap(([name, value]): [string, string][] =>
      value ? [[name, value]] : [],
    ),
    ...Object.entries(properties).map(([key, value]): [string, string] => [
      PROPERTY_PREFIX + key,
      value,
    ]),
  ];
}
