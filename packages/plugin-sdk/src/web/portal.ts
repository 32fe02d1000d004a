import type { PortalView } from '@reunion/contracts';
import { queryOptions, useSuspenseQuery } from '@tanstack/react-query';
import { api } from './client.ts';

/** The host seeds this from the HTML page, so it is fetched only after a change of settings. */
export const portalQuery = queryOptions({
  queryKey: ['portal'],
  queryFn: () => api('GET /site'),
  staleTime: Infinity,
  gcTime: Infinity,
});

export function usePortal(): PortalView {
  return useSuspenseQuery(portalQuery).data;
}
