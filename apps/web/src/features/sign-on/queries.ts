import { api, portalQuery } from '@reunion/plugin-sdk/web';
import { queryOptions, useQueryClient } from '@tanstack/react-query';

export const signOnQuery = queryOptions({
  queryKey: ['sign-on'],
  queryFn: () => api('GET /tenant/sign-on'),
});

/** Also reloads the portal, which carries the words on the button. */
export function useSignOnWritten(): () => Promise<unknown> {
  const queryClient = useQueryClient();
  return () =>
    Promise.all([
      queryClient.invalidateQueries(signOnQuery),
      queryClient.invalidateQueries(portalQuery),
    ]);
}
