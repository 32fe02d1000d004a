import { MAX_SAVED_SEARCHES } from '@reunion/contracts/limits';
import { api } from '@reunion/plugin-sdk/web';
import {
  queryOptions,
  useMutation,
  type UseMutationResult,
  useQueryClient,
} from '@tanstack/react-query';

export const savedSearchesQuery = queryOptions({
  queryKey: ['saved-searches'],
  queryFn: async () =>
    (await api('GET /saved-searches', { query: { limit: MAX_SAVED_SEARCHES } })).items,
});

/** A write that is pending until the list shows it. */
export function useSearchWrite<Input = void>(
  write: (input: Input) => Promise<unknown>,
): UseMutationResult<unknown, Error, Input> {
  const queryClient = useQueryClient();
  return useMutation({
    mutationFn: write,
    onSuccess: () => queryClient.invalidateQueries({ queryKey: savedSearchesQuery.queryKey }),
  });
}
