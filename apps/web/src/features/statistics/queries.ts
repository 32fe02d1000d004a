import { api } from '@reunion/plugin-sdk/web';
import { keepPreviousData, queryOptions } from '@tanstack/react-query';

export const STATISTICS = ['statistics'];

export const statisticsQuery = (days: number) =>
  queryOptions({
    queryKey: [...STATISTICS, days],
    queryFn: () => api('GET /statistics', { query: { days } }),
    placeholderData: keepPreviousData,
    staleTime: 0,
    refetchInterval: 60_000,
  });
