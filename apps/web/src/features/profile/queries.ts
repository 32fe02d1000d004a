import { api } from '@reunion/plugin-sdk/web';
import { infiniteQueryOptions } from '@tanstack/react-query';

export const signInsQuery = infiniteQueryOptions({
  queryKey: ['sign-ins'],
  queryFn: ({ pageParam }) => api('GET /sessions', { query: { cursor: pageParam } }),
  initialPageParam: '',
  getNextPageParam: (page) => page.nextCursor,
});
