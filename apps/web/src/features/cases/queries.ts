import type { CaseChanges, CaseQuery, CaseView, StaffMember } from '@reunion/contracts';
import { MAX_PAGE_SIZE } from '@reunion/contracts/limits';
import { joinPlace } from '@reunion/contracts/place-filter';
import { api } from '@reunion/plugin-sdk/web';
import { infiniteQueryOptions, queryOptions } from '@tanstack/react-query';
import { CASEWORK, PAGED } from '../casework/queries.ts';
import { ifMatch } from '../reports/writes.ts';

// The return types are inferred: they tag each key with the type of its data.

export const caseQuery = (id: string) =>
  queryOptions({
    queryKey: [...CASEWORK, id, 'case'],
    queryFn: () => api('GET /reports/:id/case', { params: { id } }),
    staleTime: 0,
  });

export const casesQuery = (view: CaseQuery['view']) =>
  infiniteQueryOptions({
    queryKey: [...CASEWORK, 'cases', view],
    queryFn: ({ pageParam: cursor }) => api('GET /cases', { query: { view, cursor } }),
    ...PAGED,
  });

async function fetchStaff(cursor?: string): Promise<StaffMember[]> {
  const { items, nextCursor } = await api('GET /staff', {
    query: { limit: MAX_PAGE_SIZE, cursor },
  });
  return nextCursor ? [...items, ...(await fetchStaff(nextCursor))] : items;
}

/** All of them, since no single page can tell that nobody is on call. */
export const staffQuery = queryOptions({
  queryKey: ['users', 'staff'],
  queryFn: () => fetchStaff(),
  staleTime: 0,
});

export const reachQuery = (place: string[]) =>
  queryOptions({
    queryKey: ['alert-reach', place],
    queryFn: () => api('GET /public-alerts/reach', { query: { place: joinPlace(place) } }),
    staleTime: 0,
  });

export function patchCase(
  seen: Pick<CaseView, 'id' | 'version'>,
  body: CaseChanges,
): Promise<CaseView> {
  return api('PATCH /reports/:id/case', { params: { id: seen.id }, headers: ifMatch(seen), body });
}
