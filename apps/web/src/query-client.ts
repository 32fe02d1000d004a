import { ApiError, isProblem, viewerQuery } from '@reunion/plugin-sdk/web';
import {
  type InvalidateOptions,
  type InvalidateQueryFilters,
  MutationCache,
  QueryCache,
  QueryClient,
} from '@tanstack/react-query';
import { changeViewer } from './features/accounts/change-viewer.ts';

function mayPass(error: Error): boolean {
  return !(error instanceof ApiError) || error.problem.status >= 500;
}

/**
 * An answer that was asked for before a change does not show it. The library asks anew only for a
 * query that is on screen and has data, and takes any other's old answer as fresh.
 */
class RestartingQueryClient extends QueryClient {
  override invalidateQueries(
    filters?: InvalidateQueryFilters,
    options?: InvalidateOptions,
  ): Promise<void> {
    for (const query of this.getQueryCache().findAll({ ...filters, fetchStatus: 'fetching' })) {
      if (query.isActive() && query.state.data !== undefined) continue;
      // Silently, so that whoever waits for the old answer gets the new one.
      void query.cancel({ silent: true });
      // The query keeps its own error.
      query.fetch().catch(() => {});
    }
    return super.invalidateQueries(filters, options);
  }
}

export function createQueryClient(): QueryClient {
  // A sign-in can end at any time. The guards then ask for a new one, and return to the page.
  const onError = (error: Error): void => {
    if (isProblem(error, 'not_signed_in')) changeViewer(queryClient, null);
    if (isProblem(error, 'two_step_due')) void queryClient.invalidateQueries(viewerQuery);
  };

  const queryClient = new RestartingQueryClient({
    queryCache: new QueryCache({ onError }),
    mutationCache: new MutationCache({ onError }),
    // Offline, the default waits in silence. A clear failure with a retry button is kinder.
    defaultOptions: {
      queries: {
        networkMode: 'always',
        refetchOnReconnect: true,
        staleTime: 15_000,
        retry: (failures, error) => failures < 1 && mayPass(error),
      },
      mutations: { networkMode: 'always' },
    },
  });
  return queryClient;
}
