import type {
  operatorAccountEndpoints,
  platformEndpoints,
  PlatformView,
  portalRequestEndpoints,
  TenantQuery,
} from '@reunion/contracts';
import { createClient, isProblem } from '@reunion/plugin-sdk/web';
import {
  keepPreviousData,
  queryOptions,
  useQueryClient,
  useSuspenseQuery,
} from '@tanstack/react-query';

export const platformApi = createClient<
  typeof platformEndpoints & typeof operatorAccountEndpoints & typeof portalRequestEndpoints
>('/api/v1');

/** The first part of the key of all that only an operator may read. */
export const CONSOLE = 'console';
const DELETION_POLL_MS = 1500;

export const platformQuery = queryOptions({
  queryKey: ['platform'],
  queryFn: () => platformApi('GET /site'),
});

export function usePlatform(): PlatformView {
  return useSuspenseQuery(platformQuery).data;
}

export const tenantsQuery = (query: Partial<TenantQuery>) =>
  queryOptions({
    queryKey: [CONSOLE, 'tenants', query],
    queryFn: () => platformApi('GET /tenants', { query }),
    placeholderData: keepPreviousData,
    // A deletion ends by itself, so the list is read anew each time it opens.
    staleTime: 0,
  });

export const tenantQuery = (id: string) =>
  queryOptions({
    queryKey: [CONSOLE, 'tenant', id],
    queryFn: () => platformApi('GET /tenants/:id', { params: { id } }),
    refetchInterval: ({ state: { data, error } }) =>
      data?.status === 'deleting' && !isProblem(error, 'not_found') && DELETION_POLL_MS,
  });

export const settingsQuery = queryOptions({
  queryKey: [CONSOLE, 'settings'],
  queryFn: () => platformApi('GET /platform/settings'),
});

export const logQuery = (cursor: string | undefined) =>
  queryOptions({
    queryKey: [CONSOLE, 'log', cursor],
    queryFn: () => platformApi('GET /platform/log', { query: { cursor } }),
    placeholderData: keepPreviousData,
    staleTime: 0,
  });

/** Nearly every change shows in the list, the log and the front page alike. */
export function useConsoleWritten(): () => Promise<void> {
  const queryClient = useQueryClient();
  return () => queryClient.invalidateQueries();
}
