import { api } from '@reunion/plugin-sdk/web';
import {
  infiniteQueryOptions,
  useMutation,
  type UseMutationResult,
  useQueryClient,
} from '@tanstack/react-query';

// Among the lists of reports, so that a change to a report refreshes its matches.
const MY_MATCHES = ['reports', 'lists', 'my-matches'];

/** Of one report, or of all that are mine. The return type tags the key with that of the data. */
export const myMatchesQuery = (id?: string) =>
  infiniteQueryOptions({
    queryKey: [...MY_MATCHES, id],
    queryFn: ({ pageParam }) => {
      const query = { limit: 6, cursor: pageParam };
      return id
        ? api('GET /reports/:id/matches', { params: { id }, query })
        : api('GET /me/matches', { query });
    },
    initialPageParam: '',
    getNextPageParam: (page) => page.nextCursor,
    refetchOnMount: 'always',
  });

export function useRejectMatch(id: string): UseMutationResult<void, Error, void> {
  const queryClient = useQueryClient();
  return useMutation({
    mutationFn: () => api('POST /matches/:id/reject', { params: { id } }),
    onSuccess: () => queryClient.invalidateQueries({ queryKey: MY_MATCHES }),
  });
}
