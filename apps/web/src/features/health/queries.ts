import { api } from '@reunion/plugin-sdk/web';
import { infiniteQueryOptions, queryOptions } from '@tanstack/react-query';

export const HEALTH = ['health'];

const LIVE = { refetchInterval: 5000, staleTime: 0 };

export const jobSummaryQuery = queryOptions({
  queryKey: [...HEALTH, 'job-summary'],
  queryFn: () => api('GET /jobs/summary'),
  ...LIVE,
});

export const backlogQuery = queryOptions({
  queryKey: [...HEALTH, 'backlog'],
  queryFn: () => api('GET /jobs/backlog'),
  ...LIVE,
});

export const failedJobsQuery = infiniteQueryOptions({
  queryKey: [...HEALTH, 'failed-jobs'],
  queryFn: ({ pageParam }) => api('GET /jobs/failed', { query: { cursor: pageParam } }),
  initialPageParam: '',
  getNextPageParam: (page) => page.nextCursor,
  ...LIVE,
});
