import { api } from '@reunion/plugin-sdk/web';
import { infiniteQueryOptions } from '@tanstack/react-query';

export const apiKeysQuery = infiniteQueryOptions({
  queryKey: ['api-keys'],
  queryFn: ({ pageParam }) => api('GET /api-keys', { query: { cursor: pageParam } }),
  initialPageParam: '',
  getNextPageParam: (page) => page.nextCursor,
});
