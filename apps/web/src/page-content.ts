import { type BannerAlerts, HOME_LISTS, type PageContent } from '@reunion/contracts/page-content';
import { viewerQuery } from '@reunion/plugin-sdk/web';
import type { QueryClient } from '@tanstack/react-query';
import {
  categoriesQuery,
  publicAlertsQuery,
  reportPageQuery,
  reportQuery,
} from './features/reports/queries.ts';

/** The page may have lain open for hours, so all of it is asked for again. */
const STALE = { updatedAt: 0 };

/** The server and the browser must render their first page from the same answers. */
export function seedQueries(
  queryClient: QueryClient,
  { categories, report, lists }: PageContent,
): void {
  queryClient.setQueryData(viewerQuery.queryKey, { user: null }, STALE);
  queryClient.setQueryData(categoriesQuery.queryKey, categories, STALE);
  if (report) queryClient.setQueryData(reportQuery(report.id).queryKey, report, STALE);
  for (const name of ['recent', 'foundPeople'] as const) {
    queryClient.setQueryData(reportPageQuery(HOME_LISTS[name]).queryKey, lists?.[name], STALE);
  }
}

/** They come with every page that the server sends, so that the banner moves nothing. */
export function seedAlerts(queryClient: QueryClient): void {
  const embedded = document.getElementById('banner-alerts')?.textContent;
  const alerts: BannerAlerts | undefined = embedded ? JSON.parse(embedded) : undefined;
  queryClient.setQueryData(publicAlertsQuery.queryKey, alerts, {
    updatedAt: performance.timeOrigin,
  });
}

/** Undefined on a page that came empty. */
export function readPageContent(): PageContent | undefined {
  const embedded = document.getElementById('content')?.textContent;
  return embedded ? JSON.parse(embedded) : undefined;
}
