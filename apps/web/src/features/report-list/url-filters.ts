import { useSearchParams } from 'react-router-dom';
import type { ReportFilters } from '../reports/queries.ts';
import { DIRECTIONS } from '../reports/vocabulary.ts';

export const PROPERTY_PREFIX = 'properties.';

export interface UrlFilters {
  filters: Pick<ReportFilters, 'q' | 'category' | 'direction'>;
  /** An empty value removes the filter. Any change returns to the first page. */
  setFilter: (name: string, value: string) => void;
}

/** Filters live in the address, so that a search can be shared, reloaded and gone back to. */
export function useUrlFilters(): UrlFilters {
  const [params, setParams] = useSearchParams();
  return {
    filters: {
      q: params.get('q') ?? undefined,
      category: params.get('category') ?? undefined,
      direction: DIRECTIONS.find((direction) => direction === params.get('direction')),
    },
    setFilter(name, value) {
      // Read afresh: a typed search is applied after a pause, when `params` may be out of date.
      const next = new URLSearchParams(window.location.search);
      next.delete('cursor');
      // Properties belong to the category that was chosen.
      const properties = [...next.keys()].filter((key) => key.startsWith(PROPERTY_PREFIX));
      if (name === 'category') for (const key of properties) next.delete(key);
      if (value) next.set(name, value);
      else next.delete(name);
      setParams(next, { replace: true, preventScrollReset: true, flushSync: true });
    },
  };
}
