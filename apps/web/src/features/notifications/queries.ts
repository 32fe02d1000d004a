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

/** Takes the id of the newest notification to mark. */
export function useMarkRead(): UseMutationResult<void, Error, string> {
  const queryClient = useQueryClient();
  return useMutation({
    mutationFn: (upTo) => api('POST /notifications/read', { body: { upTo } }),
    onSuccess: () => queryClient.invalidateQueries({ queryKey: notificationsQuery.queryKey }),
  });
}
