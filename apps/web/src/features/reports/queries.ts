import type {
  CategoryDefinition,
  Direction,
  ReportStatus,
  ReportView,
  Subject,
} from '@reunion/contracts';
import { MAX_PAGE_SIZE } from '@reunion/contracts/limits';
import { BANNER_ALERTS, type BannerAlerts } from '@reunion/contracts/page-content';
import { api, portalQuery } from '@reunion/plugin-sdk/web';
import { infiniteQueryOptions, queryOptions, useQueryClient } from '@tanstack/react-query';
import { orKept } from '../offline/or-kept.ts';

export interface ReportFilters {
  q?: string;
  category?: string;
  subject?: Subject;
  direction?: Direction;
  place?: string;
  from?: string;
  to?: string;
  properties?: Record<string, string>;
  status?: ReportStatus[];
  office?: string;
  desk?: string;
  container?: string;
  mine?: 'true';
  near?: 'false';
  limit?: number;
}

/** Something answered in place of the API, such as a proxy, with JSON that is not a list. */
export class UnexpectedFormatError extends Error {
  override readonly name = 'UnexpectedFormatError';
}

const LISTS = ['reports', 'lists'];

// The return types of these three are inferred: they tag each key with the type of its data.

export const reportQuery = (id: string) =>
  queryOptions({
    queryKey: ['reports', 'one', id],
    queryFn: () => api('GET /reports/:id', { params: { id } }),
  });

export const reportPageQuery = (filters: ReportFilters, cursor?: string) =>
  queryOptions({
    queryKey: [...LISTS, 'page', filters, cursor],
    queryFn: () => api('GET /reports', { query: { ...filters, cursor } }),
  });

export const reportFeedQuery = (filters: ReportFilters) =>
  infiniteQueryOptions({
    queryKey: [...LISTS, 'feed', filters],
    queryFn: async ({ pageParam }) => {
      const page = await api('GET /reports', { query: { ...filters, cursor: pageParam } });
      if (!Array.isArray(page.items)) throw new UnexpectedFormatError();
      return page;
    },
    initialPageParam: '',
    getNextPageParam: (page) => page.nextCursor,
  });

async function fetchCategories(): Promise<CategoryDefinition[]> {
  let page = await api('GET /categories', { query: { limit: MAX_PAGE_SIZE } });
  const categories = page.items;
  while (page.nextCursor) {
    const query = { limit: MAX_PAGE_SIZE, cursor: page.nextCursor };
    page = await api('GET /categories', { query });
    categories.push(...page.items);
  }
  return categories;
}

export const categoriesQuery = queryOptions({
  queryKey: ['categories'],
  // What an open form already has is newer than what the device keeps.
  queryFn: ({ client, queryKey }) =>
    orKept(
      fetchCategories,
      (kept) => client.getQueryData<CategoryDefinition[]>(queryKey) ?? kept.categories,
    ),
  // Short, so that a desk that stays open all day gets a new property with its next page.
  staleTime: 10_000,
});

const ALERTS_CHECKED_MS = 5 * 60_000;

function hasAlerts(alerts: BannerAlerts | undefined): boolean {
  return Boolean(alerts?.items.length);
}

/** An alert that has ended must go soon. A portal that has none is seldom asked. */
export const publicAlertsQuery = queryOptions({
  // Under the portal's key, as the same for every viewer.
  queryKey: [...portalQuery.queryKey, 'public-alerts'],
  queryFn: () => api('GET /public-alerts', { query: BANNER_ALERTS }),
  staleTime: ({ state }) => (hasAlerts(state.data) ? 0 : ALERTS_CHECKED_MS),
  refetchInterval: ({ state }) => hasAlerts(state.data) && ALERTS_CHECKED_MS,
  gcTime: Infinity,
});

/** Brings the cache up to date after a write. A batch of writes has no one report to pass. */
export function useReportWritten(): (report?: ReportView) => void {
  const queryClient = useQueryClient();
  return (report) => {
    if (report) queryClient.setQueryData(reportQuery(report.id).queryKey, report);
    void queryClient.invalidateQueries({ queryKey: LISTS });
    if (hasAlerts(queryClient.getQueryData(publicAlertsQuery.queryKey)))
      void queryClient.invalidateQueries(publicAlertsQuery);
  };
}
