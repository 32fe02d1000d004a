import { api, viewerQuery } from '@reunion/plugin-sdk/web';
import { queryOptions, useQueryClient } from '@tanstack/react-query';
import { signInsQuery } from '../profile/queries.ts';

export const twoStepQuery = queryOptions({
  queryKey: ['two-step'],
  queryFn: () => api('GET /me/two-step'),
});

export function useTwoStepWritten(): () => Promise<unknown> {
  const queryClient = useQueryClient();
  return () =>
    Promise.all(
      [viewerQuery, twoStepQuery, signInsQuery].map(({ queryKey }) =>
        queryClient.invalidateQueries({ queryKey }),
      ),
    );
}
