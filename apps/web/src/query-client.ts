import { ApiError, isProblem, viewerQuery } from '@reunion/plugin-sdk/web';
import { MutationCache, QueryCache, type QueryClient } from '@tanstack/react-query';
import { changeViewer } from './features/accounts/change-viewer.ts';
import { RestartingQueryClient } from './restarting-query-client.ts';

function mayPass(error: Error): boolean {
  return !(error instanceof ApiError) || error.problem.status >= 500;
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
