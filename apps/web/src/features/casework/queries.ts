import { api } from '@reunion/plugin-sdk/web';
import { type InfiniteData, infiniteQueryOptions, queryOptions } from '@tanstack/react-query';

/** Filed under the lists of reports, so that a write to a report from any screen reloads it too. */
export const CASEWORK = ['reports', 'lists', 'casework'];

/** What every paged list of casework shares. Colleagues change these, so none is ever fresh. */
export const PAGED = {
  initialPageParam: '',
  getNextPageParam: (page: { nextCursor: string | null }) => page.nextCursor,
  staleTime: 0,
};

// The return types are inferred: they tag each key with the type of its data.

export const timelineQuery = (id: string, contactsOnly = false) =>
  infiniteQueryOptions({
    queryKey: [...CASEWORK, id, contactsOnly ? 'contacts' : 'timeline'],
    queryFn: ({ pageParam: cursor }) =>
      api('GET /reports/:id/timeline', {
        params: { id },
        query: { cursor, contacts: String(contactsOnly) },
      }),
    ...PAGED,
  });

export const matchesQuery = (id: string) =>
  infiniteQueryOptions({
    queryKey: [...CASEWORK, id, 'matches'],
    queryFn: ({ pageParam: cursor }) =>
      api('GET /reports/:id/matches', { params: { id }, query: { cursor } }),
    ...PAGED,
  });

export const conversationsQuery = (reportId: string) =>
  infiniteQueryOptions({
    queryKey: [...CASEWORK, reportId, 'conversations'],
    queryFn: ({ pageParam: cursor }) => api('GET /conversations', { query: { reportId, cursor } }),
    ...PAGED,
  });

export const duplicatesQuery = (id: string) =>
  infiniteQueryOptions({
    queryKey: [...CASEWORK, id, 'duplicates'],
    queryFn: () => api('GET /reports/:id/duplicates', { params: { id } }),
    ...PAGED,
  });

export const mergedQuery = (id: string) =>
  queryOptions({
    queryKey: [...CASEWORK, id, 'merged'],
    queryFn: () => api('GET /reports/:id/merged', { params: { id } }),
    staleTime: 0,
  });

export const custodyQuery = (id: string) =>
  queryOptions({
    queryKey: [...CASEWORK, id, 'custody'],
    queryFn: async () => (await api('GET /reports/:id/custody', { params: { id } })).items,
    staleTime: 0,
  });

export const handoverQuery = (id: string) =>
  queryOptions({
    queryKey: [...CASEWORK, id, 'handover'],
    queryFn: () => api('GET /reports/:id/handover', { params: { id } }),
    staleTime: 0,
  });

export function itemsOf<Item>(data: InfiniteData<{ items: Item[] }> | undefined): Item[] {
  return data?.pages.flatMap((page) => page.items) ?? [];
}
