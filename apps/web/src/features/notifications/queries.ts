import { api } from '@reunion/plugin-sdk/web';
import {
  infiniteQueryOptions,
  useMutation,
  type UseMutationResult,
  useQueryClient,
} from '@tanstack/react-query';

export const notificationsQuery = infiniteQueryOptions({
  queryKey: ['notifications'],
  queryFn: ({ pageParam }) => api('GET /notifications', { query: { cursor: pageParam } }),
  initialPageParam: '',
  getNextPageParam: (page) => page.nextCursor,
  refetchInterval: 60_000,
  refetchOnWindowFocus: 'always',
});

/** One notification, or all up to the newest that the reader was shown. */
type Marked = { id: string } | { upTo: string };

export function useMarkRead(): UseMutationResult<void, Error, Marked> {
  const queryClient = useQueryClient();
  return useMutation({
    mutationFn: (marked) =>
      'id' in marked
        ? api('POST /notifications/:id/read', { params: marked })
        : api('POST /notifications/read', { body: marked }),
    onSuccess: () => queryClient.invalidateQueries({ queryKey: notificationsQuery.queryKey }),
  });
}
