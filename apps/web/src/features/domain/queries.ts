import type { DomainsView } from '@reunion/contracts';
import { api } from '@reunion/plugin-sdk/web';
import {
  queryOptions,
  useMutation,
  type UseMutationResult,
  useQueryClient,
} from '@tanstack/react-query';

export const domainsQuery = queryOptions({
  queryKey: ['domains'],
  queryFn: () => api('GET /tenant/domain'),
});

export function useDomainChange(
  change: () => Promise<DomainsView>,
): UseMutationResult<DomainsView, Error, void> {
  const queryClient = useQueryClient();
  return useMutation({
    mutationFn: change,
    onSuccess: (domains) => queryClient.setQueryData(domainsQuery.queryKey, domains),
    // Another admin may have changed it meanwhile.
    onError: () => queryClient.invalidateQueries(domainsQuery),
  });
}
