import { useSearchParams } from 'react-router-dom';
import type { ReportFilters } from './queries.ts';
import { useUrlFilters } from './url-filters.ts';

/** The filters of the public listing page. A date that a link has garbled is left out. */
export function useListingFilters(): ReportFilters {
  const [params] = useSearchParams();
  const date = (name: string): string | undefined =>
    params.get(name)?.match(/^(19|[2-9]\d)\d\d-\d\d-\d\d$/)?.[0];
  return {
    ...useUrlFilters().filters,
    from: date('from'),
    to: date('to'),
    place: params.get('place') ?? undefined,
  };
}
