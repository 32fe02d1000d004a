import { createClient } from '@reunion/plugin-sdk/web';
import {
  infiniteQueryOptions,
  queryOptions,
  useMutation,
  type UseMutationResult,
  useQueryClient,
} from '@tanstack/react-query';
import type { endpoints } from '../endpoints.ts';

export const client = createClient<typeof endpoints>('/api/v1/plugins/webhooks');

const LIVE = { refetchInterval: 3000, staleTime: 0 };

export const endpointsQuery = queryOptions({
  queryKey: ['webhooks', 'endpoints'],
  queryFn: async () => (await client('GET /endpoints')).items,
  ...LIVE,
});

export function messagesQuery(id: string) {
  return infiniteQueryOptions({
    queryKey: ['webhooks', 'messages', id],
    queryFn: ({ pageParam: cursor }) =>
      client('GET /endpoints/:id/messages', { params: { id }, query: { cursor } }),
    initialPageParam: '',
    getNextPageParam: (page) => page.nextCursor,
    ...LIVE,
  });
}

/** A call after which the screen is read anew. */
export function useChange<Answer, Input = void>(
  call: (input: Input) => Promise<Answer>,
  onDone?: (answer: Answer) => void,
): UseMutationResult<Answer, Error, Input> {
  const queryClient = useQueryClient();
  return useMutation({
    mutationFn: call,
    async onSuccess(answer) {
      // First, so that a secret is shown even if the line drops now.
      onDone?.(answer);
      await queryClient.invalidateQueries({ queryKey: ['webhooks'] });
    },
  });
}
