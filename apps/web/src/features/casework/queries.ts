import { api } from '@reunion/plugin-sdk/web';
import { infiniteQueryOptions } from '@tanstack/react-query';

export const CASEWORK = ['casework'];

/** What every paged list of casework shares. Colleagues change these, so none is ever fresh. */
export const PAGED = {
  initialPageParam: '',
  getNextPageParam: (page: { nextCursor: string | null }) => page.nextCursor,
  staleTime: 0,
};

// The return types are inferred: they tag each key with the type of its data.

export const timelineQuery = (id: string) =>
  infiniteQueryOptions({
    queryKey: [...CASEWORK, id, 'timeline'],
    queryFn: ({ pageParam: cursor }) =>
      api('GET /reports/:id/timeline', { params: { id }, query: { cursor } }),
    ...PAGED,
  });
