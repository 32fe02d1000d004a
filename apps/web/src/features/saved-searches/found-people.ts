import { usePortal } from '@reunion/plugin-sdk/web';
import { useQuery } from '@tanstack/react-query';
import { categoriesQuery, type ReportFilters } from '../reports/queries.ts';

/** How much of what a search finds may be found people, on whom no alert is sent. */
export function useFoundPeopleShare(filters: ReportFilters): 'none' | 'some' | 'all' {
  const category = useQuery(categoriesQuery).data?.find(({ key }) => key === filters.category);
  const subject = category?.subject ?? filters.subject;
  if (!usePortal().subjects.includes('person')) return 'none';
  if (filters.direction === 'lost' || (subject && subject !== 'person')) return 'none';
  return subject && filters.direction ? 'all' : 'some';
}
