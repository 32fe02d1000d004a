import { api, portalQuery } from '@reunion/plugin-sdk/web';
import { queryOptions, useQueryClient } from '@tanstack/react-query';
import { categoriesQuery } from '../reports/queries.ts';

/** Read afresh each time that the builder opens, and not again under its user's hands. */
export const editableCategoryQuery = (key: string) =>
  queryOptions({
    queryKey: ['editable-category', key],
    queryFn: () => api('GET /categories/:key', { params: { key } }),
    staleTime: Infinity,
    gcTime: 0,
  });

/** Shows a change to a category throughout the app. */
export function useCategoryWritten(): () => Promise<unknown> {
  const queryClient = useQueryClient();
  return () =>
    Promise.all(
      [categoriesQuery.queryKey, portalQuery.queryKey, ['reports']].map((queryKey) =>
        queryClient.invalidateQueries({ queryKey }),
      ),
    );
}
