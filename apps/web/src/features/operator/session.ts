import { isProblem } from '@reunion/plugin-sdk/web';
import { type QueryClient, queryOptions, useQuery, useQueryClient } from '@tanstack/react-query';
import { useEffect } from 'react';
import { CONSOLE, platformApi } from './queries.ts';

const sessionQuery = queryOptions({
  queryKey: ['operator'],
  queryFn: () => platformApi('GET /operator/session'),
});

export function changeOperator(queryClient: QueryClient, operator: { email: string } | null): void {
  queryClient.setQueryData(sessionQuery.queryKey, { operator });
  queryClient.removeQueries({ queryKey: [CONSOLE] });
}

/** Also notices when any call is refused because the sign-in has ended. */
export function useOperatorSession() {
  const queryClient = useQueryClient();
  useEffect(() => {
    const stops = [queryClient.getQueryCache(), queryClient.getMutationCache()].map((cache) =>
      cache.subscribe((event) => {
        const failed = event.type === 'updated' && event.action.type === 'error' && event.action;
        if (failed && isProblem(failed.error, 'not_signed_in')) changeOperator(queryClient, null);
      }),
    );
    return () => stops.forEach((stop) => stop());
  }, [queryClient]);
  return useQuery(sessionQuery);
}
